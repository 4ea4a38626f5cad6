import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const MINUTES = 60_000;
const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "qieci-install-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const workspaces = manifestIn(root)
  .workspaces.map((pattern) => join(root, pattern.replace("/*", "")))
  .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
  .map(manifestIn)
  .filter((manifest) => !manifest.private);

async function pack(...options) {
  const flags = ["--json", "--ignore-scripts", "--pack-destination", scratch];
  const listing = await run(root, "npm", "pack", ...flags, ...options);
  return Object.fromEntries(
    JSON.parse(listing).map(({ name, filename }) => [name, join(scratch, filename)]),
  );
}

/** Nested, a package can reach only what it declares. */
async function project(name, source, overrides = {}) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", overrides }));
  const flags = ["--install-strategy=nested", "--prefer-offline", "--no-audit", "--no-fund"];
  await run(folder, "npm", "install", ...flags, source);
  return folder;
}

/** Each script in test/consumers asserts on what one package does. */
async function consume(folder, script) {
  cpSync(join(root, "test/consumers", `${script}.js`), join(folder, "use.js"));
  await run(folder, process.execPath, "use.js");
}

async function typeCheck(folders) {
  const options = { module: "nodenext", strict: true, checkJs: true, noEmit: true };
  const compilerOptions = {
    ...options,
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  };
  const files = folders.map((folder) => join(folder, "use.js"));
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  const errors = await run(root, "npx", "tsc", "-p", scratch).catch(({ stdout }) => stdout);
  expect(errors).toBe("");
}

async function expectPublishable(tarball, installed) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  expect(readdirSync(installed)).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
}

describe("each workspace", { timeout: 3 * MINUTES }, () => {
  const tarballs = {};
  const folders = [];
  beforeAll(async () => {
    Object.assign(tarballs, await pack(...workspaces.flatMap(({ name }) => ["--workspace", name])));
  });

  test.each(workspaces.map(({ name }) => name))("%s installs and runs by itself", async (name) => {
    const { [name]: tarball, ...others } = tarballs;
    const folder = await project(basename(name), tarball, others);
    await consume(folder, basename(name));
    await expectPublishable(tarball, join(folder, "node_modules", name));
    folders.push(folder);
  });

  test("has types that fit its use", () => typeCheck(folders));
});

describe("the root package", { timeout: 5 * MINUTES }, () => {
  async function expectWorking(folder) {
    await consume(folder, "cli");
    await consume(folder, "qieci");
    // Nothing heavy is forced on those who want only the library.
    expect(await run(folder, "npm", "ls", "--all", "--parseable")).not.toMatch(/workerd|wrangler/);
  }

  test("has the version of its workspaces, and the notices of what the Worker bundles", () => {
    expect(new Set(workspaces.map(({ version }) => version))).toEqual(
      new Set([manifestIn(root).version]),
    );
    const notices = readFileSync(join(root, "apps/worker/NOTICES.md"), "utf8");
    for (const name of Object.keys(manifestIn(join(root, "apps/worker")).dependencies)) {
      if (name.startsWith("@qieci/")) continue;
      expect(notices).toContain(
        readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8").trim(),
      );
    }
  });

  test("installs from npm pack", async () => {
    const { qieci } = await pack();
    const folder = await project("from-tarball", qieci);
    await expectWorking(folder);
    await expectPublishable(qieci, join(folder, "node_modules/qieci"));
    await typeCheck([folder]);
  });

  test("installs from a git URL", async () => {
    // A copy, so that changes that are not committed yet are what is tested.
    const repository = join(scratch, "repository");
    const filter = (path) => !/^(node_modules|dist|\.git|\.turbo|\.wrangler)$/.test(basename(path));
    cpSync(root, repository, { recursive: true, filter });
    const git = (...args) => run(repository, "git", ...args);
    await git("init");
    await git("add", ".");
    const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    await git(...author, "commit", "--no-gpg-sign", "--message", "Copy");
    await expectWorking(await project("from-git", `git+${pathToFileURL(repository)}`));
  });
});
