import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, it, onTestFinished } from "vitest";
import { qieci, ROOT } from "./support/run-command.ts";
import { startWorker } from "./support/start-worker.ts";
import { bridge, mayor, scratch, TEXT, writeModelFolder } from "./support/tiny-models.ts";

const ACCOUNT = join(scratch, "account.json");
const first = writeModelFolder("posts", { segmenter: bridge.stages.segmenter });
const second = writeModelFolder("posts-2", { segmenter: mayor.stages.segmenter });
const account = () => JSON.parse(readFileSync(ACCOUNT, "utf8"));
const change = (fields) => writeFileSync(ACCOUNT, JSON.stringify(fields));
const run = (...args) => qieci(args, scratch);
const deploy = (...args) => run("deploy", "--models", first, ...args);

mkdirSync(join(scratch, "node_modules/.bin"), { recursive: true });
symlinkSync(
  join(import.meta.dirname, "support/stand-in-wrangler.js"),
  join(scratch, "node_modules/.bin/wrangler"),
);
beforeEach(() => change({ namespaces: [], workers: {}, calls: [] }));

it("deploys a Worker that serves its models to the holder of the printed key", async () => {
  const { stdout, exitCode } = await deploy();
  expect(exitCode).toBe(0);
  const [key] = stdout.match(/\b[0-9a-f]{48}\b/);
  const { namespaces, workers, calls } = account();
  const { config, secrets, script } = workers.qieci;
  expect(config.kv_namespaces).toEqual([{ binding: "QIECI_MODELS", id: namespaces[0].id }]);
  expect(calls.join() + JSON.stringify(config)).not.toContain(key);

  const worker = await startWorker({ main: script, bindings: { ...config.vars, ...secrets } });
  onTestFinished(worker.stop);
  for (const [name, value] of Object.entries(namespaces[0].values)) {
    await (await worker.kv()).put(name, Buffer.from(value, "base64"));
  }
  expect((await worker.post("/v1/segment", { text: TEXT })).status).toBe(401);
  const reply = await worker.post(
    "/v1/segment",
    { text: TEXT },
    { authorization: `Bearer ${key}` },
  );
  expect(reply.body.words).toEqual(bridge.zh.cut(TEXT));
});

it("keeps the namespace, the key and later uploads when it deploys again", async () => {
  await deploy();
  const { secrets } = account().workers.qieci;
  await run("upload", second, "--name", "posts", "--remote");
  const again = await deploy("--cors", "https://App.example/page", "--rate-limit", "50");
  expect(again.stdout).toContain("posts stays at the later version");
  expect(account().namespaces).toHaveLength(1);
  expect(account().workers.qieci).toMatchObject({
    secrets,
    config: {
      vars: { QIECI_CORS_ORIGINS: "https://app.example", QIECI_PUBLIC: "false" },
      ratelimits: [{ simple: { limit: 50 } }],
    },
  });
  expect((await run("rollback", "posts", "--remote")).stdout).toContain("went back");
  await deploy("--new-key");
  expect(account().workers.qieci.secrets).not.toEqual(secrets);
});

it("makes a Worker public only when asked", async () => {
  expect((await deploy("--public", "--worker", "open")).stdout).toContain("anyone can use it");
  const { config, secrets } = account().workers.open;
  expect([config.vars.QIECI_PUBLIC, secrets]).toEqual(["true", {}]);
});

it.each(["secret list", "kv key get"])(
  "does not take a failed %s for an absence",
  async (failing) => {
    change({ ...account(), failing });
    const { exitCode, stderr } = await deploy();
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("Internal Server Error")]);
    expect(account().workers).toEqual({});
  },
);

it("changes nothing if a model or a setting is wrong", async () => {
  const broken = writeModelFolder("broken", { segmenter: bridge.stages.segmenter.slice(0, 99) });
  expect((await deploy(broken)).stderr).toContain("truncated");
  expect((await deploy("--cors", "example.com")).stderr).toContain("--cors takes origins");
  expect(account().calls).toEqual([]);
});

it("passes the real wrangler's dry run", async () => {
  const env = { WRANGLER_LOG_PATH: scratch };
  const { stdout, exitCode } = await qieci(["deploy", "--dry-run", "--models", first], ROOT, env);
  expect(stdout).toMatch(
    /env\.QIECI_MODELS +KV Namespace[\s\S]*Rate Limit[\s\S]*--dry-run: exiting/,
  );
  expect(exitCode).toBe(0);
});
