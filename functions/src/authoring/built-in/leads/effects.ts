import { contentStems } from '../../words';
import { isNounPhrase, tokensBetween, type Clause } from '../english/grammar';
import { addressesReader, carriesOn } from '../english/stands-alone';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { readsAlone } from '../prose';
import type { Sentence } from '../sentences';
import { capitalise, decapitalise, wordCount } from '../text';

const UP = 'increases?|raises?|rises?|go(?:es)? up';
const DOWN = 'decreases?|reduces?|lowers?|falls?|declines?|drops?|go(?:es)? down';
const HEDGE = '(?:(?:almost always|always|usually|typically|generally|will|tends? to) )*';
/** "…increases…", "…will fall" and "…leads to a drop in…". */
const CHANGE = new RegExp(
  ` ${HEDGE}(?:(?:leads? to|causes?|results? in) an? (?<noun>${UP}|${DOWN}) in|(?<verb>${UP}|${DOWN}))(?= |$)`,
  'g',
);
const AFTER_THE_POINT = new RegExp(
  `,.*| and (?:${UP}|${DOWN}) .*| of that [\\w ]+$| (?:by|because|so that) .*`,
);
const NOT_A_PLAIN_SUBJECT =
  /\b(?:that|which|not|never|may|might|could|would|can|to|if|when)\b|(?:^| )(?:an?|the|and|or)$/i;
const DIRECTION = contentStems(
  'increase raise rise up decrease reduce lower fall decline drop down higher',
);

const OUTCOMES = {
  up: 'An increase',
  down: 'A decrease',
  others: ['No change', 'An increase, then a decrease'],
};

interface Effect {
  cause: string;
  affected: string;
  goesUp: boolean;
  /** Set when the cause is a clause that starts with "when", "as" or "if". */
  isConditional: boolean;
}

function effectIn({ opening, text, tokens }: Clause): Effect | null {
  const isConditional = /^(?:when|as|if) /i.test(opening);
  for (const match of text.matchAll(CHANGE)) {
    const { noun, verb = '' } = match.groups ?? {};
    const subject = text.slice(0, match.index).replace(/^then /, '');
    const end = match.index + match[0].length;
    const object = text.slice(end).replace(AFTER_THE_POINT, '').trim();
    const isPhrase = (start: number, length: number): boolean =>
      isNounPhrase(tokensBetween(tokens, start, start + length), true);
    const isVerb = noun !== undefined || tokens.find((token) => token.end === end)?.pos !== 'ADJ';
    if (!isVerb || NOT_A_PLAIN_SUBJECT.test(subject) || subject.includes(',')) continue;
    if (!isPhrase(match.index - subject.length, subject.length) || wordCount(subject) > 12)
      continue;

    const goesUp = new RegExp(`^(?:${UP})$`).test(noun ?? verb);
    if (isConditional && object === '')
      return { cause: opening, affected: subject, goesUp, isConditional };
    const takesObject =
      noun !== undefined || /^(?:increase|raise|decrease|reduce|lower)/.test(verb);
    if (opening || !takesObject || wordCount(object) > 9 || !isPhrase(end + 1, object.length))
      continue;
    const isName = tokens[0]?.pos === 'PROPN' && tokens[1]?.pos === 'PROPN';
    return {
      cause: isName ? subject : decapitalise(subject),
      affected: object,
      goesUp,
      isConditional,
    };
  }
  return null;
}

function effectLead(
  sentence: Sentence,
  { cause, affected, goesUp, isConditional }: Effect,
  study: Study,
): Lead {
  const [key, opposite] = goesUp ? [OUTCOMES.up, OUTCOMES.down] : [OUTCOMES.down, OUTCOMES.up];
  const prominence = Math.max(0, ...study.mentionsIn(sentence).map(({ term }) => term.score));
  const things = [...contentStems(`${cause} ${affected}`)].filter((stem) => !DIRECTION.has(stem));
  return {
    sentence,
    // What a rise does and what a fall does are one fact.
    identity: things.sort().join(' '),
    about: 'effect',
    isForm: true,
    prominence,
    quality: 0.55 + 0.25 * prominence,
    draft: () => ({
      stem: isConditional
        ? `${capitalise(cause)}, what change is expected in ${affected}?`
        : `What is the effect of ${cause} on ${affected}?`,
      key,
      distractors: [opposite, ...OUTCOMES.others],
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
    .filter(
      ({ isStatement, inExample, text }) => isStatement && !inExample && text.search(CHANGE) >= 0,
    )
    .flatMap((sentence) =>
      study.clausesOf(sentence).flatMap((clause) => {
        const effect = effectIn(clause);
        const said = `${effect?.cause} ${effect?.affected}`;
        const isGeneral = !/\d/.test(said) && !addressesReader(said) && !carriesOn(said);
        return effect && isGeneral && readsAlone(said, study)
          ? [effectLead(sentence, effect, study)]
          : [];
      }),
    );
}
