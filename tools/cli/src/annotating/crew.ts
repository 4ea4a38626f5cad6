import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import type { Batch, Job } from "./job.ts";
import { createRenderer } from "./render.ts";

/** About what starting the threads costs. Input that is done sooner never pays it. */
const SOLO_MILLISECONDS = 100;

export interface Crew {
  size: number;
  render(batch: Batch): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** Works on this thread until the input proves large, unless a number of threads is asked for. */
export async function createCrew(job: Job, threads?: number): Promise<Crew> {
  const renderHere = await createRenderer(job);
  const size = threads ?? availableParallelism();
  let soloTimeLeft = threads === undefined ? SOLO_MILLISECONDS : 0;
  let pool: Promise<Tinypool> | undefined;
  return {
    size,
    async render(batch) {
      if (size > 1 && soloTimeLeft <= 0) {
        pool ??= startPool(job, size);
        return (await pool).run(batch);
      }
      const started = performance.now();
      const bytes = renderHere(batch);
      soloTimeLeft -= performance.now() - started;
      return bytes;
    },
    async close() {
      await (await pool)?.destroy();
    },
  };
}

async function startPool(job: Job, size: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: new URL("./render-thread.js", import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    // With a second batch in hand, a thread does not idle while this one reads or writes.
    concurrentTasksPerWorker: 2,
    workerData: job,
  });
}
