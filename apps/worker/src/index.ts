export { type App, createApp } from "./app.ts";
export type { Bindings } from "./bindings.ts";
export { LIMITS } from "./limits.ts";
