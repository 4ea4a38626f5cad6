import wranglerConfig from "../wrangler.json" with { type: "json" };
import bundle from "./worker.ts?bundle";

/** The Worker as one module, so that the command can deploy it wherever it is installed. */
export const script: string = bundle;

export interface WranglerConfig {
  name: string;
  compatibility_date: string;
  kv_namespaces: { binding: string }[];
  ratelimits: { name: string; namespace_id: string; simple: { limit: number; period: number } }[];
}

export const config: WranglerConfig = wranglerConfig;
