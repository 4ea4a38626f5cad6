import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable, ratioAnd } from "../figures.ts";
import { COMMAND } from "./contenders.ts";
import { interleave } from "./interleave.ts";
import { MEGABYTE, repeated, type Workloads } from "./workloads.ts";

const JIEBA_COMMAND = fileURLToPath(new URL("jieba-command.js", import.meta.url));

/** Each beside jieba's nearest job. */
const COMMANDS: [ours: string, peer: string][] = [
  ["segment", "cut"],
  ["terms", "cutForSearch"],
  ["keywords", "TF-IDF"],
  ["tag", "tag"],
  ["phrases", "tag"],
  ["annotate", "tag"],
  ["annotate --format jsonl", "tag"],
];

/** Sampled, since the system's own peak for a child includes that of the process that started it. */
const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from "node:worker_threads";
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  if (isMainThread) {
    setInterval(sample, 20).unref();
    process.on("exit", () => process.stderr.write(String(sample())));
  }`)}`;

/** Times each command from start to exit, beside a script that does the nearest job with jieba. */
export async function measureCommand(
  { posts, oneMegabyte }: Workloads,
  rounds: number,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "qieci-bench-"));
  const write = async (name: string, lines: readonly string[]): Promise<string> => {
    await writeFile(join(folder, name), lines.join("\n"));
    return join(folder, name);
  };
  try {
    const inputs = {
      "one post": await write("post", posts.slice(0, 1)),
      "1 MB in one line": await write("line", [oneMegabyte[0].replaceAll("\n", "")]),
      "1 MB of posts": await write("small", posts),
      "10 MB of posts": await write("large", repeated(posts, 10 * MEGABYTE)),
    };
    const huge = await write("huge", repeated(posts, 100 * MEGABYTE));
    const rows = COMMANDS.map(([command, peer]) => {
      const ours = (file: string): number => run([COMMAND, ...command.split(" "), file]);
      const theirs = (file: string): number => run([JIEBA_COMMAND, peer, file]);
      const cells = Object.values(inputs).map((file) => {
        const [qieci, jieba] = interleave([ours, theirs], [file], Math.ceil(rounds / 3));
        return ratioAnd(jieba / qieci, (qieci / 1000).toFixed(2));
      });
      const started = performance.now();
      const peak = ours(huge);
      const seconds = (performance.now() - started) / 1000;
      const atScale = `${seconds.toFixed(1)}, ${(peak / MEGABYTE).toFixed(0)} MB`;
      return [`\`${command}\``, `\`${peer}\``, ...cells, atScale];
    });
    console.log("Speed as a multiple of a script's with @node-rs/jieba, then seconds:\n");
    printTable(["Command", "jieba's", ...Object.keys(inputs), "100 MB, and peak memory"], rows);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Runs a script with its output thrown away, and returns its peak memory in bytes. */
function run(args: string[]): number {
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr);
}
