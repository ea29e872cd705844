import { contentStems } from '../../words';
import { isNounPhrase, tokensBetween, type Clause } from '../english/grammar';
import { explain } from '../explanation';
import type { Lead, Study } from '../lead';
import { readsAlone } from '../prose';
import type { Sentence } from '../sentences';
import { capitalise, decapitalise, withStop, wordCount } from '../text';
import { addressesReader } from '../english/stands-alone';

const UP = 'increases?|raises?|rises?';
const DOWN = 'decreases?|reduces?|lowers?|falls?|declines?|drops?';
const HEDGE = '(?:(?:almost always|always|usually|typically|generally|will|tends? to) )*';
const NOT_A_PLAIN_CHANGE = /\b(?:not|never|may|might|could|would|can|to|and|or)$/;

/** "A rise in heat increases pressure" and "…leads to an increase in pressure". */
const CAUSE_AND_EFFECT = new RegExp(
  `^(?<cause>[^,]+?) ${HEDGE}(?:(?:leads? to|causes?|results? in) an? (?<noun>${UP}|${DOWN}) in|(?<verb>${UP}|${DOWN})) (?<affected>[^,]+)$`,
  'd',
);
/** "…, pressure increases", after an opening with "when", "as" or "if". */
const CHANGE = new RegExp(`^(?<affected>[^,]+?) ${HEDGE}(?<verb>${UP}|${DOWN})$`, 'd');

const OUTCOMES = {
  up: 'An increase',
  down: 'A decrease',
  others: ['No change', 'An increase, then a decrease'],
};

interface Effect {
  stem: string;
  goesUp: boolean;
  claim: (change: string) => string;
}

function effectIn({ opening, text, tokens }: Clause): Effect | null {
  const isConditional = /^(?:when|as|if) /i.test(opening);
  const match = (isConditional ? CHANGE : CAUSE_AND_EFFECT).exec(text);
  const { cause = '', affected = '', noun, verb } = match?.groups ?? {};
  const isPhrase = (group: string): boolean =>
    isNounPhrase(tokensBetween(tokens, ...(match?.indices?.groups?.[group] ?? [0, 0])), true);
  if (
    !match ||
    !isPhrase('affected') ||
    wordCount(affected) > 12 ||
    NOT_A_PLAIN_CHANGE.test(cause || affected)
  )
    return null;
  if (new RegExp(`\\b(?:${UP}|${DOWN}|by|if|when|because)\\b`).test(affected)) return null;
  const goesUp = new RegExp(`^(?:${UP})$`).test(noun ?? verb ?? '');
  if (isConditional) {
    const condition = capitalise(opening);
    return {
      goesUp,
      stem: `${condition}, what change is expected in ${affected}?`,
      claim: (change) => `${condition}, there is ${change} in ${affected}.`,
    };
  }
  if (
    opening ||
    !isPhrase('cause') ||
    wordCount(cause) > 14 ||
    /\b(?:that|which)\b/.test(cause) ||
    /^(?:rise|fall|decline|drop)/.test(verb ?? '')
  )
    return null;
  const subject = tokens[0]?.pos === 'PROPN' ? cause : decapitalise(cause);
  return {
    goesUp,
    stem: `What is the effect of ${subject} on ${affected}?`,
    claim: (change) => `The effect of ${subject} is ${change} in ${affected}.`,
  };
}

function effectLead(sentence: Sentence, { stem, goesUp, claim }: Effect, study: Study): Lead {
  const [key, opposite] = goesUp ? [OUTCOMES.up, OUTCOMES.down] : [OUTCOMES.down, OUTCOMES.up];
  const terms = study.mentionsIn(sentence).map(({ term }) => term);
  const prominence = Math.max(0, ...terms.map(({ score }) => score));
  return {
    sentence,
    about: 'effect',
    isForm: true,
    prominence,
    quality: 0.5 + 0.25 * prominence,
    draft: () => ({
      stem,
      key,
      distractors: [opposite, ...OUTCOMES.others],
      plausibility: 0.7,
      explanation: explain(sentence, [], study),
      claim: (option) => withStop(claim(option.toLowerCase())),
    }),
  };
}

/** Which way one thing moves another. English only. */
export function effectLeads(study: Study): Lead[] {
  return study.sentences.flatMap((sentence) => {
    const [clause] = sentence.isStatement && !sentence.inExample ? study.clausesOf(sentence) : [];
    const effect = clause && effectIn(clause);
    if (
      !effect ||
      contentStems(effect.stem).size < 5 ||
      addressesReader(effect.stem) ||
      /\d|[₀-₉]/.test(effect.stem)
    )
      return [];
    return readsAlone(`${clause.opening} ${clause.text}`.trim(), study)
      ? [effectLead(sentence, effect, study)]
      : [];
  });
}
