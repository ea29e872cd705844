import { contentStems } from '../../words';
import { DIRECTION, effectIn, type Effect } from '../english/cause-and-effect';
import { addressesReader, carriesOn } from '../english/stands-alone';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { readsAlone } from '../prose';
import type { Sentence } from '../sentences';
import { capitalise } from '../text';

const UP = 'An increase';
const DOWN = 'A decrease';
const OTHER_OUTCOMES = ['No change', 'An increase, then a decrease'];

/** What a rise does and what a fall does are one fact. */
function identityOf({ cause, affected }: Effect): string {
  const things = (text: string, count: number): string[] =>
    [...contentStems(text.replace(DIRECTION, ''))].slice(0, count);
  const driver = things(cause.replace(/ of (?:an?|the) .*/, ''), 3);
  return [...driver, 'moves', ...things(affected, 2)].join(' ');
}

function effectLead(sentence: Sentence, effect: Effect, study: Study): Lead {
  const { affected, goesUp, isConditional } = effect;
  // In the words of an option, the cause would seem to name the answer.
  const cause = effect.cause.replace(/^an increase\b/, 'a rise').replace(/^a decrease\b/, 'a fall');
  const prominence = Math.max(0, ...study.mentionsIn(sentence).map(({ term }) => term.score));
  return {
    sentence,
    identity: identityOf(effect),
    about: 'effect',
    isForm: true,
    prominence,
    quality: (study.isSparse ? 0.55 : 0.5) + 0.3 * prominence - (sentence.inExample ? 0.2 : 0),
    draft: () => ({
      stem: isConditional
        ? `${capitalise(cause)}, what change is expected in ${affected}?`
        : `What is the effect of ${cause} on ${affected}?`,
      key: goesUp ? UP : DOWN,
      distractors: [goesUp ? DOWN : UP, ...OTHER_OUTCOMES],
      plausibility: 0.7,
      explanation: explain(sentence, [], study),
      claim: (option) =>
        `${isConditional ? `${capitalise(cause)}, there is` : `The effect of ${cause} is`} ${option.toLowerCase()} in ${affected}.`,
    }),
  };
}

/** Which way one thing moves another. English only. */
export function effectLeads(study: Study): Lead[] {
  return study.sentences
    .filter(({ isStatement }) => isStatement)
    .flatMap((sentence) =>
      study.clausesOf(sentence).flatMap((clause) => {
        const effect = effectIn(clause);
        if (!effect || (effect.isConditional && (sentence.inExample || sentence.restates)))
          return [];
        const said = `${effect.cause} ${effect.affected}`;
        const isGeneral =
          !/\d|\b[b-z]\b(?<!['’].)/.test(said) && !addressesReader(said) && !carriesOn(said);
        return isGeneral && readsAlone(said, study) ? [effectLead(sentence, effect, study)] : [];
      }),
    );
}
