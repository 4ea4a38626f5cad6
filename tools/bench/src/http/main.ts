import { mkdtemp, readFile, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { InvalidArgumentError, program } from "commander";
import { holdLoad } from "./load.ts";
import { measureRows } from "./rows.ts";
import { upload } from "./server.ts";

const FILE = ["<file>", "UTF-8 text with a post on each line, gzipped or not"] as const;
const MODEL = ["--model <model>", "a shipped model or a folder", "general"] as const;

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

async function run(
  file: string,
  model: string,
  work: (posts: string[], state: string) => Promise<void>,
): Promise<void> {
  const bytes = await readFile(file);
  const text = new TextDecoder("utf-8", { fatal: true }).decode(
    file.endsWith(".gz") ? gunzipSync(bytes) : bytes,
  );
  const posts = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (posts.length === 0) throw new Error(`${file} holds no text.`);
  const length = Math.round(text.length / posts.length);
  console.log(`${posts.length} posts of ${length} characters on average.`);
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}.\n`);
  const state = await mkdtemp(join(tmpdir(), "qieci-bench-"));
  try {
    await upload(state, model);
    await work(posts, state);
  } finally {
    await rm(state, { recursive: true, force: true });
  }
}

program
  .command("rows")
  .description("time the Worker beside jieba-wasm and a bare Hono echo")
  .argument(...FILE)
  .option(...MODEL)
  .action((file, { model }) => run(file, model, measureRows));

program
  .command("load")
  .description("hold a load on loopback, with a model swap in the middle")
  .argument(...FILE)
  .option(...MODEL)
  .option("--swap-to <model>", "the model to upload half way", "ud")
  .option("--seconds <n>", "how long to hold it", upTo(3600), 300)
  .option("--connections <n>", "requests under way at once", upTo(256), 8)
  .action((file, options) =>
    run(file, options.model, async (posts, state) => {
      if (!(await holdLoad(posts, state, options))) process.exitCode = 1;
    }),
  );

await program.parseAsync().catch((error) => program.error(error.message));
