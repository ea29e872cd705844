declare module 'wink-lexicon/src/wn-senses.js' {
  const names: string[];
  export default names;
}
