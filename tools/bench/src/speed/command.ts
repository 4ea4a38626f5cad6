import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable } from "../figures.ts";
import { COMMAND, loadAnnotator } from "./contenders.ts";
import { MEGABYTE, repeated, type Workloads } from "./workloads.ts";

const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>process.stderr.write(process.resourceUsage().maxRSS+" "))`;

/** Times `qieci segment` from start to exit, beside `cut` over the same lines already in memory. */
export async function measureCommand({ posts }: Workloads, rounds: number): Promise<void> {
  const zh = await loadAnnotator();
  const lines = repeated(posts, 100 * MEGABYTE);
  const folder = await mkdtemp(join(tmpdir(), "qieci-bench-"));
  try {
    const file = join(folder, "input.txt");
    await writeFile(file, lines.join("\n"));
    const runs = Array.from({ length: Math.ceil(rounds / 3) }, () => {
      const start = performance.now();
      for (const line of lines) zh.cut(line);
      const middle = performance.now();
      const { status, stderr } = spawnSync(
        process.execPath,
        ["--import", REPORT_MEMORY, COMMAND, "segment", file],
        {
          stdio: ["ignore", "ignore", "pipe"],
          encoding: "utf8",
        },
      );
      if (status !== 0) throw new Error(stderr);
      return [middle - start, performance.now() - middle, Number.parseInt(stderr, 10) * 1024];
    });
    const [library, command, memory] = [0, 1, 2].map((at) => median(runs.map((run) => run[at])));
    const seconds = (time: number): string => `${(time / 1000).toFixed(2)} s`;
    printTable(
      ["100 MB", "`qieci segment`", "`cut` on one core", "Ratio", "Peak memory"],
      [
        [
          "posts",
          seconds(command),
          seconds(library),
          `${(library / command).toFixed(2)}x`,
          `${(memory / MEGABYTE).toFixed(0)} MB`,
        ],
      ],
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
