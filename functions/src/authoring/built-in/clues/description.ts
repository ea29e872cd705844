/** The words of a definition that a question can show. */
import type { Definition } from '../../analysis/definition';
import { awaitsMainClause, beforeSecondClause } from '../../analysis/english/grammar';
import { tellingWordCount } from '../../analysis/english/remarks';
import { hasLoosePlural } from '../../analysis/english/stands-alone';
import type { Term } from '../../analysis/term';
import { withoutStop, wordCount } from '../../analysis/text';
import { words } from '../../words';
import type { Analysis } from '../candidate';
import { isInGlossary, isOpinion, isPresentable } from '../context';
import { namesTerm } from './clue';

const MAX_WORDS = 34;
const GOOD_WORDS = { min: 10, max: 24 };
/** The confidence of a definition that a sentence states with a verb such as "means". */
const STATED = 0.7;
const STATES = / (?:refers? to|(?:is|are) (?:\w+ )?(?:called|defined as|known as|termed)) /;
const AFTERTHOUGHT =
  /; |；| [–—] ?| - |—| \((?:e\.g|i\.e|such as)|, (?:which|whether|such as|e\.g\.|i\.e\.|for example|including|also|although|because|since|but|so|whil(?:e|st)|whereas|they are|ranging|used by|or to|and (?:sometimes|it|they|is|are|so on|there)|as|like|so-called)\b|: | (?:including|so that|such as|e\.g\.) |,? etc\b/g;
/** What a sentence goes on to say of its term, which would not fit after "What do we call…". */
const SECOND_VERB =
  /(?<!\b(?:that|which|who|when|where) .*),? and (?:is|are|has|have|can|may|determines|provides|includes|contains|allows|(?:act|serve|function|account)s (?:as|for)) .+$/;
/** A quotation, the setting of a formula, words to the class, half a thought, a bare name with an aside, or the meaning of another name. */
const NAMES_NOTHING =
  /^[“"«]|^(?:(?:when )?if|some things|let|given|suppose|assume|consider|we|you|all about|the remaining|soit|sea)\b|(?<!helps|lets|allows|enables|tells) us |(?<! us .*) (?:our|my) |^[设让记]|^(?:假设|给定|我们)|\b(?:as follows|such that|defined as|is|are|and|or|so on|into|i\.e|e\.g)$| -$|^\S+ \S+ \([^()]+\)$|^which |(?:\bwill be|^the .+ (?:is|are)) called |\bnot (?:only|just|because) (?!.+ but )|^the (?:related|parallel|other|corresponding) |“something”|, (?:so|whil(?:e|st)|whereas) |(?: and|, where) .+ refers to |(?<!(?:that|which|\w must|\w can) .+)\b(?:of|by|to|for|with)$/i;

/** "Pitch refers to…" and "…is called pitch" are the author's own definition, however short. */
function isStatedOutright({ isBold }: Term, { form, confidence, sentence }: Definition): boolean {
  return isBold && form === 'phrase' && confidence > STATED && STATES.test(sentence.text);
}

/** The description cut back to what can be shown: no afterthought that names the term or a figure. */
export function trimmed(
  term: Term,
  definition: Definition,
  analysis: Analysis,
): string | undefined {
  const { form, scope } = definition;
  const whole =
    form === 'gloss' ? definition.description : definition.description.replace(SECOND_VERB, '');
  const description =
    form === 'phrase' && / and (?:the|its?|they|their|there) /.test(whole)
      ? beforeSecondClause(whole, analysis.tag?.(whole) ?? [])
      : whole;
  const mayBeShort = isInGlossary(definition.sentence) || isStatedOutright(term, definition);
  const cuts = [...description.matchAll(AFTERTHOUGHT)].map(({ index }) => index).reverse();
  const usable = [description.length, ...cuts]
    .map((end) => withoutStop(description.slice(0, end)))
    .filter((text) => {
      const shown = `${scope} ${text}`.trim();
      const initials = words(text).map(([initial]) => initial);
      return (
        wordCount(text) >= 4 &&
        text.split(' - ').length !== 2 &&
        wordCount(text) <= MAX_WORDS &&
        tellingWordCount(text) >= (text.startsWith('when ') ? 4 : mayBeShort ? 2 : 3) &&
        initials.join('') !== term.key &&
        !namesTerm(shown, term) &&
        !NAMES_NOTHING.test(text) &&
        !/\S\. \p{Lu}\p{Ll}/u.test(text) &&
        !(isOpinion(text) && !isInGlossary(definition.sentence)) &&
        !awaitsMainClause(text) &&
        isPresentable(shown, analysis) &&
        !hasLoosePlural(analysis.tag?.(shown) ?? [])
      );
    });
  const isGood = (text: string): boolean =>
    wordCount(text) >= GOOD_WORDS.min && wordCount(text) <= GOOD_WORDS.max;
  return usable.find(isGood) ?? usable[0];
}
