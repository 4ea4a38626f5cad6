import { STAGES, TOKEN_KINDS, UNIVERSAL_POS } from "@qieci/annotator";
import * as z from "zod/mini";
import { ERROR_STATUS, type ErrorCode } from "../api-error.ts";

/** Built on demand: only the OpenAPI document reads these, and start-up should not pay for them. */
export function answerSchemas() {
  const strings = z.array(z.string());
  const span = z.object({ text: z.string(), start: z.int(), end: z.int() });
  const spans = z.array(span);
  const typedSpans = z.array(z.extend(span, { type: z.string() }));
  const token = z.extend(span, { kind: z.enum(TOKEN_KINDS) });
  const tokens = z.array(z.extend(token, { tag: z.string(), pos: z.enum(UNIVERSAL_POS) }));
  const codes = Object.keys(ERROR_STATUS) as ErrorCode[];
  return {
    segment: z.object({ words: strings }),
    tokenize: z.object({ tokens: z.array(token) }),
    tag: z.object({ tokens }),
    annotate: z.object({
      tokens,
      chunks: typedSpans,
      entities: typedSpans,
      topics: spans,
      sentences: spans,
    }),
    entities: z.object({ entities: typedSpans }),
    "noun-phrases": z.object({ phrases: spans }),
    keywords: z.object({ keywords: z.array(z.object({ text: z.string(), score: z.number() })) }),
    "search-terms": z.object({ terms: strings }),
    "search-tokens": z.object({ tokens: z.array(z.extend(span, { term: z.string() })) }),
    "query-terms": z.object({ terms: strings }),
    models: z.object({
      default: z.string(),
      models: z.array(
        z.object({
          name: z.string(),
          version: z.string(),
          uploaded: z.string(),
          stages: z.array(z.enum(STAGES)),
          bytes: z.int(),
        }),
      ),
    }),
    health: z.object({ status: z.literal("ok") }),
    error: z.object({ error: z.object({ code: z.enum(codes), message: z.string() }) }),
  };
}

type Schemas = ReturnType<typeof answerSchemas>;
export type Answers = { [Name in keyof Schemas]: z.infer<Schemas[Name]> };
export type ModelSummary = Answers["models"]["models"][number];
