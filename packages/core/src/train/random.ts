import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Streams of one seed never overlap, so each member of a bag can draw from its own. */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed);
  // The first jump also hides the likeness of nearby seeds.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return () => uniformFloat32(generator);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** Shuffles in place. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
