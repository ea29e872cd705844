declare module 'wink-lexicon/src/wn-words.js' {
  /** Each word's row in the table of senses. */
  const rows: Record<string, number | undefined>;
  export default rows;
}

declare module 'wink-lexicon/src/wn-word-senses.js' {
  /** For each word, indexes into the names of senses. */
  const senses: number[][];
  export default senses;
}

declare module 'wink-lexicon/src/wn-senses.js' {
  const names: string[];
  export default names;
}
