import { ApiError, errorResponse } from "../api-error.ts";
import { type Handler, isOn } from "../bindings.ts";
import { log } from "../log.ts";
import { allowOrigins } from "./allow-origins.ts";
import { limitRate } from "./limit-rate.ts";
import { requireKey } from "./require-key.ts";

/** What every route gets: its method checked, errors as JSON, a log line and CORS. */
export function route(method: "GET" | "POST", handler: Handler): Handler {
  return allowOrigins(async (c) => {
    try {
      if (c.req.method !== method && !(method === "GET" && c.req.method === "HEAD")) {
        throw new ApiError("method_not_allowed", `This route takes ${method}.`, { Allow: method });
      }
      const response = await handler(c);
      if (isOn(c.env.QIECI_LOG_REQUESTS)) {
        log("info", "request", { method, path: c.req.path, status: response.status });
      }
      return response;
    } catch (error) {
      return errorResponse(error, c);
    }
  });
}

/** The rate is limited first, which also slows the guessing of keys. */
export function keyed(handler: Handler): Handler {
  return async (c) => {
    await limitRate(c);
    await requireKey(c);
    return handler(c);
  };
}
