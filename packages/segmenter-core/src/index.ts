export { TOKEN_KINDS, type TokenKind } from "./token-kind.ts";
