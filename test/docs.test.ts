import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { x } from "tinyexec";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = globSync(["README*.md", "docs/**/*.md", "{packages,apps,tools}/*/README.md"], {
  cwd: root,
});

const examples = pages.sort().flatMap((page) => {
  const text = readFileSync(join(root, page), "utf8");
  return Array.from(text.matchAll(/^( *)```js\r?\n(.*?)^\1```/gms), (match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    code: match[2],
  }));
});

/** Runs an example as a module at the root, with each `expression; // => value` asserted. */
function run(code) {
  const asserted = code.replace(/^(\s*)(\S.*?); *\/\/ => (.+)$/gm, "$1assertEqual(($2), ($3));");
  if (asserted.includes("// =>"))
    throw new Error('A "// =>" must follow "expression;" on its line.');
  const source = `import { deepStrictEqual as assertEqual } from "node:assert"; ${asserted}`;
  return x(process.execPath, ["--input-type=module", "--eval", source], {
    nodeOptions: { cwd: root },
    timeout: 50_000,
  });
}

test("finds the examples, and fails one that states a wrong value", async () => {
  expect(examples.length).toBeGreaterThan(10);
  expect((await run("[1 + 1]; // => [2]")).exitCode).toBe(0);
  expect((await run("[1 + 1]; // => [3]")).stderr).toContain("AssertionError");
});

test.each(examples)("$place", async ({ code }) => {
  const { exitCode, stderr } = await run(code);
  expect(exitCode, stderr).toBe(0);
});
