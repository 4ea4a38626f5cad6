export type ModelErrorCode =
  "not_a_model" | "newer_format" | "truncated" | "corrupt" | "wrong_kind";

/** Bytes that cannot be opened as the model that was asked for. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
  readonly code: ModelErrorCode;

  constructor(code: ModelErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
