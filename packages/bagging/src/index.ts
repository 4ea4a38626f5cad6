export { vote } from "./vote.ts";
