export function percentile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1];
}

export function median(values: ArrayLike<number>): number {
  return percentile(values, 0.5);
}

export function milliseconds(value: number): string {
  return `${value.toFixed(value < 10 ? 3 : 0)} ms`;
}

/** A table's cell: the speed as a multiple of the peer's, and then our own figure. */
export function ratioAnd(ratio: number, figure: string): string {
  return `**${ratio.toFixed(1)}x** ${figure}`;
}

export function printTable(heading: string[], rows: (string | number)[][]): void {
  for (const row of [heading, heading.map(() => "---"), ...rows]) {
    console.log(`| ${row.join(" | ")} |`);
  }
}
