import { nounPhrases, tokensBetween } from '../../analysis/english/grammar';
import type { Tagger } from '../../analysis/english/tagger';
import type { Prose } from '../../analysis/prose';

/** With bold in fewer sentences than this, a file is not using it to mark its terms. */
const MIN_BOLD_SHARE = 0.02;
const CUES = [
  /\b(?:called|known as|termed|referred to as|said to be|we call|the term)(?: this| these| it)? (?:an? |the )?[“"]?/g,
  /\bcalls? .{3,160}[ —](?:an?|the) (?=[\p{L} -]{3,40}\.$)/gu,
];

function cuedIn(text: string, tag: Tagger): string[] {
  const starts = CUES.flatMap((cue) => [...text.matchAll(cue)]).map(
    (match) => match.index + match[0].length,
  );
  if (starts.length === 0) return [];
  const tokens = tag(text);
  return starts.flatMap((start) => {
    const closing = /^[\p{L}-]+(?: [\p{L}-]+){0,3}?(?=[”",;.]| \(| or | and )/u.exec(
      text.slice(start),
    );
    const [phrase = []] = nounPhrases(tokensBetween(tokens, start));
    const noun = phrase[0]?.start === start ? text.slice(start, phrase.at(-1)?.end) : null;
    const isClause = /\b(?:that|which|is|are|to|because|in|on|by)\b/.test(closing?.[0] ?? 'is');
    return (isClause ? noun : closing?.[0]) ?? [];
  });
}

export function marksItsTerms({ sentences }: Prose): boolean {
  const marked = sentences.filter(({ bold, text }) =>
    bold.some((stretch) => stretch.length < text.length / 2),
  );
  return marked.length >= sentences.length * MIN_BOLD_SHARE;
}

/** Plain text and scans have no bold, so what follows "is called" and its kin stands in for it. */
export function withCuedTerms(prose: Prose): Prose {
  const { tag, sentences } = prose;
  if (!tag) return prose;
  return {
    ...prose,
    sentences: sentences.map((each) => ({
      ...each,
      bold: [...each.bold, ...cuedIn(each.text, tag)],
    })),
  };
}
