import { expect, it, vi } from "vitest";
import { logUnexpected } from "./log.ts";

it("keeps an error's frames but not its message, even one that looks like a frame", () => {
  const written = vi.spyOn(console, "error").mockImplementation(() => {});
  logUnexpected(new RangeError("private\n    at private"));
  const [line] = written.mock.calls[0];
  expect(JSON.parse(line)).toMatchObject({
    name: "RangeError",
    stack: expect.stringContaining("log.test"),
  });
  expect(line).not.toContain("private");
});
