import { contentStems, mentions } from '../../words';
import { chooseDistractors } from '../distractors';
import { isNoun } from '../english/tagger';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { statesAFact } from '../prose';
import type { Sentence } from '../sentences';
import type { Mention } from '../term';
import { KEY_TERM_SCORE } from '../terms';
import { BLANK, capitalise, withStop, wordCount } from '../text';
import { echoesKey, inNumberOf, specificity } from './fit';

/** One of a list, or half of a compound: too many other words would do there. */
function isLooselyHeld({ term, start, end }: Mention, { text }: Sentence, study: Study): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (/[-/(“"]$/.test(before) || /^[-/’']/.test(after)) return true;
  if (
    /(?:\b(?:and|or|such as|like|including)|,) (?:the |an? )?$/.test(before) &&
    !/called|known as/.test(before)
  )
    return true;
  if (/^(?: and | or |, \S+(?: \S+)?,)/.test(after)) return true;
  const tokens = term.category === 'modifier' ? [] : (study.tag?.(text) ?? []);
  const previous = tokens.findLast((token) => token.end <= start);
  return (
    isNoun(tokens.find((token) => token.start >= end)) ||
    isNoun(previous) ||
    previous?.pos === 'ADJ'
  );
}

function blankLead(sentence: Sentence, mention: Mention, study: Study): Lead | null {
  const { term, start, end } = mention;
  const before = sentence.text.slice(0, start).replace(/\b([Aa])n? $/, study.tag ? '$1(n) ' : '$&');
  // An abbreviation in brackets would spell the answer out.
  const after = sentence.text.slice(end).replace(/^ ?[(（][^()（）]+[)）]/, '');
  const clue = `${before} ${after}`;
  const isIntroduced = sentence === term.introduction && (term.isBold || term.definition !== null);
  const isNamedHere = /(?:called|known as|termed) (?:the |a\(n\) )?$/.test(before);
  if (
    wordCount(clue) > 38 ||
    contentStems(clue).size < 5 ||
    (!isIntroduced && start < sentence.text.length * 0.3)
  )
    return null;
  if ([term.key, ...term.aliases].some((name) => mentions(clue, name)) || clue.includes(term.text))
    return null;
  if (isLooselyHeld(mention, sentence, study)) return null;

  return {
    sentence,
    about: term.key,
    prominence: term.score,
    isBlank: true,
    quality:
      0.22 +
      0.15 * term.score +
      0.2 * specificity(clue, sentence, study) +
      (isIntroduced ? 0.2 : 0) +
      (isNamedHere ? 0.15 : 0),
    draft(style) {
      const choice = chooseDistractors(
        { key: term, sentence, clue, show: inNumberOf(mention, sentence) },
        study,
        style,
      );
      if (!choice || echoesKey(clue, choice)) return null;
      const filled = (option: string): string =>
        capitalise(
          withStop(
            before.replace(/\(n\) $/, /^[aeiou]/i.test(option) ? 'n ' : ' ') + option + after,
          ),
        );
      return {
        ...choice,
        stem: study.language.askBlank(withStop(before + BLANK + after)),
        explanation: explain(sentence, [term, ...choice.rivals], study),
        claim: isNamedHere ? filled : undefined,
      };
    },
  };
}

/** The last resort: a central sentence with a term left out. */
export function blankLeads(study: Study): Lead[] {
  return study.sentences.flatMap((sentence) => {
    const worthAsking = study
      .mentionsIn(sentence)
      .filter(({ term }) => term.score >= KEY_TERM_SCORE);
    if (worthAsking.length === 0 || !statesAFact(sentence, study)) return [];
    return worthAsking.flatMap((mention) => blankLead(sentence, mention, study) ?? []);
  });
}
