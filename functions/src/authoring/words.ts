/** Comparing words across case, accents and plurals, in any script and with no language model. */

const FUNCTION_WORDS = new Set(
  `a about above after again all also an and another any are as at be because been before being
  below between both but by can could did do does down during each either for from had has have he
  her here him his how however i if in into is it its itself may me might more most much must my no
  nor not of off on once one only onto or other our out over own same shall she should so some such
  than that the their them then there these they this those through thus to too under until up upon
  us very was we were what when where whether which while who whom whose why will with within would
  you your
  al como con cual cuando de del el ella en entre es esa ese esta este esto la las le lo los mas muy
  o para pero por que se ser si sin sobre son su sus un una unas uno unos y ya
  au aux avec ce ces cet cette dans des donc dont du elle elles est et etre il ils les leur mais ne
  nous ou par pas plus pour qui sa ses sont sur tout toute une vers
  das dem den der die ein eine einer ist mit sind und von zu da di dos e em il os um uma
  في من على الى عن هو هي التي الذي ان او مع هذا هذه ذلك بين كل ما
  的 是 在 和 与 了 为 一个 一种 我们 可以 这 其 中 或 对 被`.split(/\s+/),
);

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
const wordSegmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export function isUnspaced(text: string): boolean {
  return UNSPACED.test(text);
}

export function collapseSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

const REMEMBERED = 50_000;
const LONGEST_REMEMBERED = 300;

/** A book asks about the same words, names and sentences many thousand times. */
export function remembering<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const known = new Map<string, Answer>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return work(text);
    let answer = known.get(text);
    if (answer === undefined) {
      if (known.size === REMEMBERED) known.clear();
      answer = work(text);
      known.set(text, answer);
    }
    return answer;
  };
}

/** The words of a text, in lower case and without accents. */
export function words(text: string): string[] {
  // Most text is plain ASCII, which needs none of the slow Unicode steps.
  if (/^[ -~\n“”–—]*$/.test(text))
    return (
      text
        .toLowerCase()
        .replace(/'s\b/g, '')
        .match(/[a-z\d]+/g) ?? []
    );
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  // The segmenter's memory grows with the square of a run's length.
  const runs = plain.replace(/['’]s\b/g, '').match(/[\p{L}\p{N}]{1,200}/gu) ?? [];
  if (!isUnspaced(plain)) return runs;
  return runs.flatMap((run) => [...wordSegmenter.segment(run)].map(({ segment }) => segment));
}

/** Folds singular and plural together, Latin and Greek ones too. The result is not for display. */
export const stem = remembering((word) => {
  if (word.length < 4) return word;
  if (word.startsWith('ال')) return word.slice(2);
  const singular = word
    .replace(/(?<=matr|vert|ind|append)(?:ices|ex)$/, 'ix')
    .replace(/ies$/, 'y')
    .replace(/(?<!s)s$/, '');
  return singular.length < 5
    ? singular.replace(/(?<=x|^bus|^gas)e$/, '')
    : singular.replace(ENDING, '');
});
const ENDING = /(?:(?<=i)on|um|ae|[aeiu])$/;

export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}

/** The stems of the words that carry a text's meaning. */
export function contentStems(text: string): Set<string> {
  const stems = new Set<string>();
  for (const word of words(text)) if (!isFunctionWord(word)) stems.add(stem(word));
  return stems;
}

/** Equal for two spellings of one term: "The Mitochondria" and "mitochondrion". */
export const phraseKey = remembering((text) => {
  const all = words(text);
  const article = all.length > 1 && /^(?:the|an?)$/.test(all[0] ?? '');
  return all
    .slice(article ? 1 : 0)
    .map(stem)
    .join(' ');
});

/** Whether one phrase key stands within another, as whole words. */
export function keyContains(textKey: string, partKey: string): boolean {
  return partKey !== '' && ` ${textKey} `.includes(` ${partKey} `);
}

export function mentions(text: string, phrase: string): boolean {
  return keyContains(phraseKey(text), phraseKey(phrase));
}

/** The share of `part` that is also in `whole`, from 0 to 1. */
export function coverage(part: ReadonlySet<string>, whole: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of part) if (whole.has(item)) shared += 1;
  return part.size === 0 ? 0 : shared / part.size;
}
