import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import type { Batch, Job } from "./job.ts";
import { createRenderer } from "./render.ts";

/** About what starting the threads costs. Input that is done sooner never pays it. */
const SOLO_MILLISECONDS = 100;
/** With batches in hand, a helper does not idle while this thread works on one of its own. */
const BATCHES_IN_HAND = 3;

export interface Crew {
  /** How many batches to have under way, so that no thread waits. */
  window: number;
  render(batch: Batch): Promise<Uint8Array>;
  close(): Promise<void>;
}

/**
 * Works on this thread, and starts helpers on the other cores once the input proves large, or at
 * once if a number of threads is asked for.
 */
export function createCrew(job: Job, threads?: number): Crew {
  const renderHere = createRenderer(job);
  const helpers = (threads ?? availableParallelism()) - 1;
  let soloTimeLeft = threads === undefined ? SOLO_MILLISECONDS : 0;
  let pool: Promise<Tinypool> | undefined;
  let handedOut = 0;
  return {
    window: 2 * BATCHES_IN_HAND * (helpers + 1),
    async render(batch) {
      if (soloTimeLeft <= 0 && handedOut < helpers * BATCHES_IN_HAND) {
        pool ??= startPool(job, helpers);
        handedOut++;
        return (await pool).run(batch).finally(() => handedOut--);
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

async function startPool(job: Job, helpers: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: new URL("./render-thread.js", import.meta.url).href,
    minThreads: helpers,
    maxThreads: helpers,
    concurrentTasksPerWorker: BATCHES_IN_HAND,
    workerData: job,
  });
}
