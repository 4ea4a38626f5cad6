/** Averages the members' weights into those of one linear model, which runs at one member's cost. */
export function fuse(members: readonly ArrayLike<number>[]): Float32Array {
  if (members.length === 0 || members.some(({ length }) => length !== members[0].length)) {
    throw new RangeError("Fusing needs one or more members with the same number of weights.");
  }
  const fused = new Float32Array(members[0].length);
  for (const weights of members) {
    for (let at = 0; at < fused.length; at++) fused[at] += weights[at] / members.length;
  }
  return fused;
}
