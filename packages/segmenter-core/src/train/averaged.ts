/**
 * The weights of an averaged perceptron (Collins, 2002). It keeps each change times the moment it was
 * made, which gives the mean over all moments without visiting any weight that did not change.
 */
export class Averaged<Current extends Float32Array | Int8Array> {
  readonly current: Current;
  private readonly timedChanges: Float64Array;
  private readonly limit: number;

  constructor(start: Current) {
    this.current = start;
    this.timedChanges = new Float64Array(start.length);
    this.limit = start instanceof Int8Array ? 127 : Number.POSITIVE_INFINITY;
  }

  add(index: number, change: number, moment: number): void {
    if (Math.abs(this.current[index] + change) > this.limit) return;
    this.current[index] += change;
    this.timedChanges[index] += change * moment;
  }

  mean(moments: number): Float32Array {
    const mean = new Float32Array(this.current);
    for (let at = 0; at < mean.length; at++) mean[at] -= this.timedChanges[at] / moments;
    return mean;
  }
}
