import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./run.ts";

const { qieci } = workspace();
const manual = readFileSync(new URL("../../docs/command.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/^\$ echo (.*) \| qieci (.*)\n((?:[^$`].*\n)+)/gm)];

test.each(examples.map((match) => match.slice(1)))(
  "echo %s | qieci %s",
  (input, command, output) => {
    expect(qieci(command, input).trimEnd()).toBe(output.trimEnd());
  },
);
