import { join } from "node:path";
import { x } from "tinyexec";

export const ROOT = join(import.meta.dirname, "../../..");

/** The built command. Await it for its output, or iterate over its lines. */
export function qieci(args, cwd, env = {}) {
  const command = join(ROOT, "tools/cli/dist/qieci.js");
  return x(process.execPath, [command, ...args], { nodeOptions: { cwd, env } });
}
