import type { Miniflare } from "miniflare";
import { WebSocket } from "undici";

/** The bytes that a Worker's objects and array buffers take, by the inspector, garbage included. */
export async function isolateBytes(miniflare: Miniflare, worker: string): Promise<number> {
  const socket = new WebSocket(new URL(`/core:user:${worker}`, await miniflare.getInspectorURL()));
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }));
    socket.onclose = () => reject(new Error("The inspector hung up."));
    socket.onmessage = ({ data }) => {
      const { id, result } = JSON.parse(data);
      if (id !== 1) return;
      resolve(result.usedSize + result.backingStorageSize);
      socket.close();
    };
  });
}
