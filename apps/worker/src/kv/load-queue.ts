import { TIMED_OUT, within } from "../deadline.ts";

const WAIT_MILLISECONDS = 10_000;

export interface Lifetime {
  waitUntil(promise: Promise<unknown>): void;
}

/**
 * Runs loads one at a time, which bounds memory, and lets requests for the same thing share one.
 *
 * A load belongs to the request that began it, and never settles if the runtime ends that request.
 * So `waitUntil` keeps the request alive after its client has gone, and others wait only so long.
 */
export class LoadQueue<Value> {
  readonly #running = new Map<string, Promise<Value>>();
  #last: Promise<void> = Promise.resolve();

  async run(key: string, lifetime: Lifetime, work: () => Promise<Value>): Promise<Value> {
    for (let shared = this.#running.get(key); shared; shared = this.#running.get(key)) {
      const outcome = await within(WAIT_MILLISECONDS, shared);
      if (outcome !== TIMED_OUT) return outcome;
      if (this.#running.get(key) !== shared) continue;
      this.#running.delete(key);
      this.#last = Promise.resolve();
    }
    const load = within(WAIT_MILLISECONDS, this.#last).then(work);
    const forget = (): void => {
      if (this.#running.get(key) === load) this.#running.delete(key);
    };
    this.#running.set(key, load);
    this.#last = load.then(forget, forget);
    lifetime.waitUntil(this.#last);
    return load;
  }
}
