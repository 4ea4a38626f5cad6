/** A stretch of text that the rules never cut, and the one symbol that the model sees for it. */
export class Atom {
  end = 0;
  kind = 0;
  symbol = 0;

  set(end: number, kind: number, symbol: number): void {
    this.end = end;
    this.kind = kind;
    this.symbol = symbol;
  }
}
