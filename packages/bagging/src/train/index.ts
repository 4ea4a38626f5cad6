export { fuse } from "./fuse.ts";
export { type MemberTask, trainInParallel } from "./pool.ts";
export { type Random, seededRandom, shuffle } from "./random.ts";
export { MEMBER_SHARE, sample } from "./sample.ts";
