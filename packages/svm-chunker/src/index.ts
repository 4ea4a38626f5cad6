export { Labeller, type SpanLabeller } from "./labeller.ts";
export type { LabelledRange } from "./labels.ts";
