import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describe, it } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const { CHROMIUM_PATH = "", PATH = "" } = process.env;
const executablePath = [
  CHROMIUM_PATH,
  ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
].find((path) => existsSync(path));

export function launchBrowser() {
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Without a browser these tests are skipped with a message, and in CI they fail. */
export function describeInBrowser(name, tests) {
  if (executablePath) return describe(name, tests);
  const absent = "there is no Chromium on PATH or at CHROMIUM_PATH";
  if (process.env.CI) {
    return it(name, () => {
      throw new Error(`CI must run the browser tests, but ${absent}.`);
    });
  }
  process.stderr.write(`Skipped the browser tests of "${name}": ${absent}.\n`);
  return it.skip(name);
}
