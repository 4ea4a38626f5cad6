/** One JSON object a line. Callers pass only names, codes and numbers: never text or a header. */
export function log(
  level: "info" | "warn" | "error",
  event: string,
  fields: Record<string, string | number | undefined>,
): void {
  console[level](JSON.stringify({ level, event, ...fields }));
}

/** An unexpected error's message may quote the user's text, so only its type and frames are kept. */
export function logUnexpected(error: unknown): void {
  const { name, message, stack = "" } = error instanceof Error ? error : new Error();
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ +at .*/gm);
  log("error", "unexpected_error", { name, stack: frames?.join("\n") });
}
