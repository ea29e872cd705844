/** The lines of an outline, made fit to be shown away from their slide. */
import { capitalise, withoutStop, wordCount } from '../analysis/text';
import { phraseKey } from '../words';
import type { Analysis } from './candidate';
import { isFairLine } from './context';
import type { Outline, Point } from './outlines';

const AFTERTHOUGHT = /: |; | [–—→-] |,? \(?(?:e\.g\.|i\.e\.|for example|etc\b)/i;
const MAX_WORDS = 30;

/** A line without the name or pronoun that opens it: "Cluster sampling picks…" becomes "Picks…". */
function withoutSubject(text: string, name: string): string {
  const words = text.split(' ');
  const length = [wordCount(name), wordCount(name) + 1].find(
    (count) => phraseKey(words.slice(0, count).join(' ')) === phraseKey(name),
  );
  const rest = length ? words.slice(length).join(' ') : text.replace(/^(?:It|They|which) /, '');
  return capitalise(rest === text ? text : rest.replace(/^(?:is|are|refers to) /, ''));
}

/** Those of the points that stand alone, whole or up to an afterthought. */
export function fairPoints({ name, points }: Outline, analysis: Analysis): Point[] {
  return points.flatMap(({ text, sentence }) => {
    const whole = withoutSubject(text, name);
    const fair = [whole, whole.split(AFTERTHOUGHT)[0] ?? ''].find(
      (form) =>
        wordCount(form) <= MAX_WORDS &&
        // Capitals make a title or a row of labels.
        form.split(/ \p{Lu}/u).length <= wordCount(form) / 2 + 1 &&
        (form === whole || wordCount(form) > 4) &&
        isFairLine(form, sentence, analysis),
    );
    return fair ? [{ text: withoutStop(fair), sentence }] : [];
  });
}
