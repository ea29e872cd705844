const FILLER = /^(a|an|and|are|can|do|does|for|how|i|in|is|it|my|of|the|to|what|when|why)$/;

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Enough for "uploading" to find "upload", and "codes" to find "code". */
function stem(word: string): string {
  return word.replace(/(?<=...)(ing|ed|es|s)$/, '');
}

/** The topics cut down to the entries that hold every word of the query, in any order. */
export function searchHelp<Topic extends { title: string; entries: [string, string][] }>(
  topics: Topic[],
  query: string,
): Topic[] {
  const stems = wordsOf(query)
    .filter((word) => !FILLER.test(word))
    .map(stem);
  const matches = (text: string): boolean => {
    const words = wordsOf(text);
    return stems.every((start) => words.some((word) => word.startsWith(start)));
  };
  return topics
    .map((topic) => ({
      ...topic,
      entries: topic.entries.filter((entry) => matches([topic.title, ...entry].join(' '))),
    }))
    .filter(({ entries }) => entries.length > 0);
}
