import { SHIPPED_MODELS } from "@qieci/models";
import { script } from "@qieci/worker/deployment";
import { InputError } from "../input-error.ts";
import { withLocalNamespace } from "./local-namespace.ts";
import { startMiniflare } from "./miniflare.ts";
import { readRelease } from "./release.ts";
import { publish } from "./upload.ts";

const REFRESH_SECONDS = 0.5;

export async function serve({
  port,
  persistTo,
}: {
  port: number;
  persistTo: string;
}): Promise<void> {
  await withLocalNamespace(persistTo, async (kv) => {
    for (const model of SHIPPED_MODELS) {
      console.log(await publish(kv, await readRelease(model), { keepLater: true }));
    }
  });
  const settings = Object.entries(process.env).filter(([name]) => name.startsWith("QIECI_"));
  const miniflare = await startMiniflare(persistTo, script, {
    bindings: {
      QIECI_PUBLIC: true,
      QIECI_REFRESH_SECONDS: REFRESH_SECONDS,
      ...Object.fromEntries(settings),
    },
    // Straight to the Worker: Miniflare's own front door adds a hop, and routes of its own.
    unsafeDirectSockets: [{ host: "127.0.0.1", port }],
  }).catch((error) => {
    if (!/address.* in use|failed to start/i.test(error.message)) throw error;
    throw new InputError(`Cannot listen on port ${port}. If it is in use, set PORT to another.`);
  });
  const url = await miniflare.unsafeGetDirectURL();
  // An isolate looks for new versions only when a request comes, so after a quiet spell the first
  // request would still get the version from before an upload.
  const wake = (): Promise<unknown> =>
    fetch(new URL("health", url))
      .then((response) => response.text())
      .catch(() => undefined);
  await wake();
  setInterval(wake, REFRESH_SECONDS * 1100);
  console.log(`qieci is ready on ${url.origin}`);
}
