import { MODEL_HEADER, VERSION_HEADER } from "../api/answer-headers.ts";
import type { Answers } from "../api/answer-schemas.ts";
import { curlCommand } from "./curl.ts";
import { byId, element } from "./dom.ts";
import { type Drawable, drawLegend, drawTokens, MOST_TOKENS } from "./draw.ts";
import { SAMPLES } from "./samples.ts";
import { attachTooltip } from "./tooltip.ts";

const TYPING_PAUSE_MILLISECONDS = 120;
/** The API may be mounted under a path. */
const BASE = location.origin + location.pathname.replace(/\/$/, "");

const text = byId<HTMLTextAreaElement>("text");
const dictionary = byId<HTMLTextAreaElement>("dictionary");
const model = byId<HTMLSelectElement>("model");
const key = byId<HTMLInputElement>("key");
const keyCard = byId("key-card");

let models: Answers["models"]["models"] = [];
let latest = new AbortController();

async function call(path: string, signal: AbortSignal, body?: object): Promise<Response> {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (key.value.trim()) headers.set("Authorization", `Bearer ${encodeURI(key.value.trim())}`);
  const method = body ? "POST" : "GET";
  const response = await fetch(BASE + path, {
    method,
    headers,
    signal,
    body: JSON.stringify(body),
  });
  if (response.ok) return response;
  if (response.status === 401) keyCard.hidden = false;
  const { error }: Answers["error"] = await response.json();
  throw new Error(response.status === 401 && !key.value ? "Enter the key above." : error.message);
}

async function listModels(signal: AbortSignal): Promise<void> {
  const listed: Answers["models"] = await (await call("/v1/models", signal)).json();
  models = listed.models;
  model.replaceChildren(
    ...models.map(({ name }) => new Option(name, name, false, name === listed.default)),
  );
}

/** The fullest route that the chosen model has the stages for. */
function route(): string {
  const stages = models.find(({ name }) => name === model.value)?.stages ?? [];
  if (!stages.includes("tagger")) return "/v1/tokenize";
  return stages.includes("chunker") ? "/v1/annotate" : "/v1/tag";
}

async function update(): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  try {
    if (models.length === 0) await listModels(signal);
    const body = {
      text: text.value,
      model: model.value || undefined,
      dictionary: dictionary.value.trim() ? dictionary.value : undefined,
    };
    byId("curl").textContent = curlCommand(BASE + route(), body, !keyCard.hidden);
    byId("copy").textContent = "Copy";
    const response = await call(route(), signal, body);
    const answer: Drawable = await response.json();
    const { length } = answer.tokens;
    const count = length > MOST_TOKENS ? `First ${MOST_TOKENS} of ${length}` : length;
    const version = [MODEL_HEADER, VERSION_HEADER].map((name) => response.headers.get(name));
    show(answer, `${count} ${length === 1 ? "token" : "tokens"} · ${version.join(" ")}`, "");
  } catch (error) {
    if (!signal.aborted) show({ tokens: [] }, "", (error as Error).message);
  }
}

function show(answer: Drawable, status: string, error: string): void {
  byId("result").replaceChildren(...drawTokens(answer));
  byId("legend").replaceChildren(...drawLegend(answer));
  byId("status").textContent = status;
  byId("error").textContent = error;
}

let timer: ReturnType<typeof setTimeout> | undefined;
for (const field of [text, dictionary, model, key]) {
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(update, TYPING_PAUSE_MILLISECONDS);
  });
}

for (const [name, sample] of Object.entries(SAMPLES)) {
  const button = element("button", { type: "button", lang: "zh" }, name);
  button.addEventListener("click", () => {
    text.value = sample;
    update();
  });
  byId("samples").append(button);
}

byId("copy").addEventListener("click", async () => {
  // Selected first, so that it can be copied by hand where the clipboard is off limits.
  getSelection()?.selectAllChildren(byId("curl"));
  await navigator.clipboard.writeText(byId("curl").textContent);
  byId("copy").textContent = "Copied";
});

byId<HTMLAnchorElement>("openapi").href = `${BASE}/openapi.json`;
attachTooltip(byId("result"), byId("tooltip"));
text.value ||= Object.values(SAMPLES)[0];
update();
