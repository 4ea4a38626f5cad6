/**
 * How much more often two strings adjoin than chance predicts, in nats: log p(xy) / p(x)p(y).
 * `total` is the number of characters in which the three were counted.
 */
export function mutualInformation(
  joint: number,
  left: number,
  right: number,
  total: number,
): number {
  return Math.log((joint * total) / (left * right));
}
