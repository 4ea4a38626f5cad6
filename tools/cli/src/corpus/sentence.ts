/** A half-open range of word indices. */
export interface LabelledRange {
  start: number;
  end: number;
  type: string;
}

/** The columns of a CoNLL-U sentence. Heads count from 1, and the root's is 0. */
export interface DependencyTree {
  upos: string[];
  heads: number[];
  relations: string[];
}

/** One sentence or paragraph of a corpus, with the layers that its format holds. */
export interface Sentence {
  words: string[];
  tags?: string[];
  chunks?: LabelledRange[];
  entities?: LabelledRange[];
  tree?: DependencyTree;
}
