export interface LexiconEntry {
  word: string;
  count?: number;
  tag?: string;
}
