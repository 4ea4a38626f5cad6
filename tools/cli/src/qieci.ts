#!/usr/bin/env node
import { debuglog } from "node:util";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const FAILURE = 1;
const WRONG_USAGE = 2;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has all that it wants, as with `| head`.
  if (error.code === "EPIPE") process.exit(0);
  console.error(`qieci: cannot write the output: ${error.message}`);
  process.exit(FAILURE);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    console.error(`qieci: ${error instanceof Error ? error.message : error}`);
    debuglog("qieci")("%o", error);
    process.exitCode = FAILURE;
  }
}
