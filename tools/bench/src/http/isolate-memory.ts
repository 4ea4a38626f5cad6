import { once } from "node:events";
import type { Miniflare } from "miniflare";
import { WebSocket } from "undici";

/** The bytes that a Worker's objects and array buffers take, by the inspector, garbage included. */
export async function isolateBytes(miniflare: Miniflare, worker: string): Promise<number> {
  const url = new URL(`/${worker}`, await miniflare.getInspectorURL());
  const socket = new WebSocket(url, { headers: { origin: `http://${url.host}` } });
  await once(socket, "open");
  socket.send(JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }));
  return new Promise((resolve, reject) => {
    socket.addEventListener("close", () => reject(new Error("The inspector hung up.")));
    socket.addEventListener("message", ({ data }) => {
      const { id, result } = JSON.parse(data);
      if (id !== 1) return;
      socket.close();
      resolve(result.usedSize + result.backingStorageSize);
    });
  });
}
