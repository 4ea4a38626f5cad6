import { ApiError } from "../api-error.ts";
import type { AppContext } from "../bindings.ts";
import { log } from "../log.ts";

/** The binding does not say when its window ends, and its longest window is this. */
const RETRY_SECONDS = 60;

/** Counts by address, so that strangers cannot use up the share of those who hold the key. */
export async function limitRate(c: AppContext): Promise<void> {
  const limiter = c.env.QIECI_RATE_LIMITER;
  if (!limiter) return;
  try {
    const { success } = await limiter.limit({ key: c.req.header("cf-connecting-ip") ?? "" });
    if (success) return;
  } catch {
    // An outage of the limiter must not become an outage of the service.
    log("warn", "rate_limiter_failed", {});
    return;
  }
  throw new ApiError(
    "rate_limited",
    `Too many requests. Try again in ${RETRY_SECONDS} seconds, or send several texts at once in "texts".`,
    { "Retry-After": String(RETRY_SECONDS) },
  );
}
