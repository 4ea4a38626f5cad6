import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { loadAnnotator, modelFolder } from "@qieci/annotator/node";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { describeInBrowser, launchBrowser } from "./support/browser.ts";
import { POSTS } from "./support/posts.ts";
import { BUNDLE, startWorker } from "./support/start-worker.ts";

const PAGE = `
  import { createAnnotator } from "qieci";
  const segmenter = await (await fetch("/segmenter.qcm")).arrayBuffer();
  globalThis.zh = createAnnotator({ segmenter });`;
const NODE_GLOBAL = /\b(?:Buffer[.(]|process\.\w|require\(|__dirname|setImmediate\(|["'`]node:)/;

/** Bundles a module from the built packages as a user would, or by `tsconfigRaw` from their source. */
async function bundle(contents, tsconfigRaw = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    tsconfigRaw,
    external: ["node:*", ...builtinModules, "*?bundle", "*?raw"],
    bundle: true,
    minify: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, files: Object.keys(metafile.inputs) };
}

const FROM_SOURCE = {
  compilerOptions: {
    baseUrl: join(import.meta.dirname, "../.."),
    paths: {
      qieci: ["./src/index.ts"],
      "@qieci/*/train": ["./packages/*/src/train/index.ts"],
      "@qieci/*/node": ["./packages/*/src/node.ts"],
      "@qieci/*": ["./packages/*/src/index.ts"],
    },
  },
};

async function trainingFiles(contents) {
  const { files } = await bundle(contents, FROM_SOURCE);
  expect(files).toContain("packages/model-format/src/read-model.ts");
  return files.filter((file) => file.includes("/train/"));
}

it("keeps training code and Node's API out of the Worker's bundle and a page's", async () => {
  expect(await trainingFiles('export { default } from "../../apps/worker/src/worker.ts"')).toEqual(
    [],
  );
  expect(await trainingFiles(PAGE)).toEqual([]);
  expect(BUNDLE.match(NODE_GLOBAL)).toBeNull();
  expect((await bundle(PAGE)).code.match(NODE_GLOBAL)).toBeNull();
});

it("would notice either", async () => {
  expect(await trainingFiles(`${PAGE} export * from "@qieci/hmm-tagger/train"`)).not.toEqual([]);
  expect((await bundle('export * from "qieci/node"')).code).toMatch(NODE_GLOBAL);
});

describeInBrowser("the small model", () => {
  it("gives the same tokens in Node, workerd and Chromium", async () => {
    const inNode = POSTS.map((await loadAnnotator({ model: "small" })).tokenize);

    const worker = await startWorker();
    onTestFinished(worker.stop);
    await worker.upload("small");
    const { results } = (await worker.post("/v1/tokenize", { texts: POSTS })).body;
    expect(results.map(({ tokens }) => tokens)).toEqual(inNode);

    const files = {
      "/": ["text/html", '<script type="module" src="page.js"></script>'],
      "/page.js": ["text/javascript", (await bundle(PAGE)).code],
      "/segmenter.qcm": [
        "application/octet-stream",
        readFileSync(join(modelFolder("small"), "segmenter.qcm")),
      ],
    };
    const server = createServer(({ url }, response) => {
      const [type, body] = files[url] ?? ["text/plain", ""];
      response.setHeader("content-type", type).end(body);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const browser = await launchBrowser();
    onTestFinished(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}`);
    await page.waitForFunction("globalThis.zh !== undefined");
    // As JSON both ways, which keeps a lone surrogate whole.
    const json = await page.evaluate(`JSON.stringify(${JSON.stringify(POSTS)}.map(zh.tokenize))`);
    expect(JSON.parse(json)).toEqual(inNode);
  });
});
