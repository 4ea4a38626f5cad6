import { ApiError, errorResponse } from "../api-error.ts";
import { type Handler, isOn } from "../bindings.ts";
import { log } from "../log.ts";
import { allowOrigins } from "./allow-origins.ts";
import { limitRate } from "./limit-rate.ts";
import { requireKey } from "./require-key.ts";

/** What every route gets: CORS, the rate limit, its method checked, and errors as JSON. */
export function route(method: "GET" | "POST", handler: Handler): Handler {
  return allowOrigins(async (c) => {
    try {
      await limitRate(c);
      if (c.req.method === method || (method === "GET" && c.req.method === "HEAD")) {
        return await handler(c);
      }
      throw new ApiError("method_not_allowed", `This route takes ${method}.`, { Allow: method });
    } catch (error) {
      return errorResponse(error, c);
    }
  });
}

/** What the routes under /v1 get besides: the key checked, and a log line if the owner asks. */
export function keyed(handler: Handler): Handler {
  return async (c) => {
    await requireKey(c);
    const response = await handler(c);
    if (isOn(c.env.QIECI_LOG_REQUESTS)) {
      log("info", "request", { method: c.req.method, path: c.req.path, status: response.status });
    }
    return response;
  };
}
