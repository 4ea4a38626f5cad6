/**
 * Writes the majority of the members' first `length` yes/no decisions (1 or 0) into `result`,
 * which may be one of the ballots. An odd number of members leaves no ties.
 */
export function vote(ballots: readonly Uint8Array[], length: number, result: Uint8Array): void {
  for (let at = 0; at < length; at++) {
    let ayes = 0;
    for (const ballot of ballots) ayes += ballot[at];
    result[at] = ayes * 2 > ballots.length ? 1 : 0;
  }
}
