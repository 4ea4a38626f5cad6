import type * as z from "zod/mini";
import type { ERROR_STATUS, ErrorCode } from "../api-error.ts";
import type { Answers } from "./answer-schemas.ts";
import type { OPERATIONS, OperationName } from "./operations.ts";

type Reply<Input, Output, Status> = {
  input: Input;
  output: Output;
  outputFormat: "json";
  status: Status;
};

type Endpoint<Input, Output> =
  Reply<Input, Output, 200> | Reply<Input, Answers["error"], (typeof ERROR_STATUS)[ErrorCode]>;

type NoInput = Record<never, never>;

/** The JSON routes, in the form that Hono's typed client reads. */
export type Routes = {
  [Name in OperationName as `/v1/${Name}`]: {
    $post: Endpoint<
      { json: z.input<(typeof OPERATIONS)[Name]["request"]> },
      Answers[Name] | { results: Answers[Name][] }
    >;
  };
} & {
  "/v1/models": { $get: Endpoint<NoInput, Answers["models"]> };
  "/health": { $get: Endpoint<NoInput, Answers["health"]> };
};
