export { mix } from "./checksum.ts";
export {
  childPlace,
  childSlot,
  firstSlot,
  hasChildren,
  ifLabelled,
  nodeWord,
  PAYLOAD_BYTES,
  slotValue,
} from "./double-array.ts";
export { CODE_UNITS, type Folding, hashWord, unpackFolding } from "./folding.ts";
export { lookUp } from "./key-table.ts";
export { FORMAT_VERSION, type Section } from "./layout.ts";
export { ModelError, type ModelErrorCode } from "./model-error.ts";
export { type ModelBytes, readModel, type StoredModel } from "./read-model.ts";
export { joinWords, type WordSpans } from "./word-spans.ts";
