import { ApiError } from "../api-error.ts";
import type { AppContext } from "../bindings.ts";
import { decode, readBody } from "./read-body.ts";
import type { ApiRequest, RequestSchema } from "./request-schemas.ts";
import { parseJson, validate } from "./validate.ts";

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const TEXT_TYPE = /^text\/plain\s*(?:;|$)/i;
/** What curl sends, for JSON and text alike, unless it is told a type. */
const UNSTATED_TYPE = /^(?:$|application\/x-www-form-urlencoded)/i;
const CHARSET = /;\s*charset="?([\w-]+)/i;
const OPENS_AS_JSON = /^\s*\{\s*(?:["'}]|\w+\s*:)/;
const OPENS_AS_FORM = /^(?:texts?|words|model)=/;

/** Reads a JSON or plain-text body. */
export async function readRequest(c: AppContext, schema: RequestSchema): Promise<ApiRequest> {
  const type = c.req.header("content-type") ?? "";
  const isJson = JSON_TYPE.test(type);
  const isUnstated = !isJson && UNSTATED_TYPE.test(type);
  if (!isJson && !isUnstated && !TEXT_TYPE.test(type)) throw unsupported(type);
  const body = decode(await readBody(c.req.raw), CHARSET.exec(type)?.[1]);
  if (isUnstated && OPENS_AS_FORM.test(body)) throw unsupported("A form");
  if (type === "" && body === "") return validate(schema, {});
  const holdsJson = isJson || (isUnstated && OPENS_AS_JSON.test(body));
  return validate(schema, withQuery(c, holdsJson ? parseJson(body) : { text: body }));
}

/** The query string gives `model` and `limit` where the body does not. */
export function withQuery(c: AppContext, value: unknown): unknown {
  if (!c.req.url.includes("?") || value?.constructor !== Object) return value;
  const { model, limit } = c.req.query();
  return { model, ...(limit !== undefined && { limit: Number(limit) }), ...value };
}

function unsupported(type: string): ApiError {
  return new ApiError(
    "unsupported_media_type",
    `${type} is not accepted. Send application/json or text/plain, or NDJSON to this route's /stream.`,
  );
}
