import { cors } from "hono/cors";
import { MODEL_HEADER, VERSION_HEADER } from "../api/answer-headers.ts";
import type { Handler } from "../bindings.ts";

const withCors = cors({
  origin(origin, c) {
    const allowed = (c.env.QIECI_CORS_ORIGINS as string).toLowerCase().split(/\/?(?:[\s,]+|$)/);
    if (allowed.includes("*")) return "*";
    return allowed.includes(origin) ? origin : null;
  },
  allowMethods: ["GET", "POST"],
  allowHeaders: ["Authorization", "Content-Type"],
  exposeHeaders: [MODEL_HEADER, VERSION_HEADER, "Retry-After"],
  maxAge: 86_400,
});

/** Pages of other origins can read answers only if the owner lists them. */
export function allowOrigins(handler: Handler): Handler {
  return async (c) => {
    if (!c.env.QIECI_CORS_ORIGINS) return handler(c);
    const preflight = await withCors(c, async () => {
      c.res = await handler(c);
    });
    return preflight ?? c.res;
  };
}
