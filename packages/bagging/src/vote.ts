/**
 * Writes the majority of the members' yes/no decisions (1 or 0) at each place into `result`.
 * An odd number of members leaves no ties.
 */
export function vote(
  ballots: readonly ArrayLike<number>[],
  result: { [place: number]: number },
): void {
  for (let place = 0; place < ballots[0].length; place++) {
    let ayes = 0;
    for (const ballot of ballots) ayes += ballot[place];
    result[place] = ayes * 2 > ballots.length ? 1 : 0;
  }
}
