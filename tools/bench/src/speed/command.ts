import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { printTable } from "../figures.ts";
import { COMMAND, zh } from "./contenders.ts";
import { interleave } from "./interleave.ts";
import { MEGABYTE, repeated, type Workloads } from "./workloads.ts";

const LINES_A_WRITE = 1000;

/** Sampled, since the system's own peak for a child includes that of the process that started it. */
const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from "node:worker_threads";
  let peak = 0;
  if (isMainThread) {
    setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20).unref();
    process.on("exit", () => process.stderr.write(String(peak)));
  }`)}`;

/** Times `qieci segment` from start to exit, beside the library in this process. */
export async function measureCommand({ posts }: Workloads, rounds: number): Promise<void> {
  const lines = repeated(posts, 100 * MEGABYTE);
  const folder = await mkdtemp(join(tmpdir(), "qieci-bench-"));
  let peak = 0;
  try {
    const file = join(folder, "input.txt");
    await writeFile(file, lines.join("\n"));
    const contenders = [
      () => {
        const args = ["--import", REPORT_MEMORY, COMMAND, "segment", file];
        const { status, stderr } = spawnSync(process.execPath, args, {
          stdio: ["ignore", "ignore", "pipe"],
          encoding: "utf8",
        });
        if (status !== 0) throw new Error(stderr);
        peak = Math.max(peak, Number(stderr));
      },
      () => {
        const output = openSync(devNull, "w");
        const read = readFileSync(file, "utf8").split("\n");
        for (let at = 0; at < read.length; at += LINES_A_WRITE) {
          const cut = read.slice(at, at + LINES_A_WRITE).map((line) => zh.cut(line).join(" "));
          writeSync(output, `${cut.join("\n")}\n`);
        }
        closeSync(output);
      },
      () => {
        for (const line of lines) zh.cut(line);
      },
    ];
    const [command, ...library] = interleave(contenders, [file], Math.ceil(rounds / 3));
    printTable(
      ["`qieci segment` on 100 MB, against the library on one core", "Result"],
      [
        ["Reading, cutting and writing the same file", `${(command / library[0]).toFixed(2)}x`],
        ["Only `cut`, on lines already in memory", `${(command / library[1]).toFixed(2)}x`],
        ["The command's peak memory", `${(peak / MEGABYTE).toFixed(0)} MB`],
      ],
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
