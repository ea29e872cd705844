import { decapitalise, wordCount } from '../text';
import { headNoun, isNounPhrase, tokensBetween, type Clause } from './grammar';
import { sensesOf } from './lexicon';

export interface Effect {
  cause: string;
  affected: string;
  goesUp: boolean;
  /** Set when the cause is a clause that starts with "when", "as" or "if". */
  isConditional: boolean;
}

const UP = 'increase[sd]?|raise[sd]?|rises?|go(?:es)? up';
const DOWN = 'decrease[sd]?|reduce[sd]?|lowers?|falls?|declines?|drops?|go(?:es)? down';
const HEDGE = '(?:(?:almost always|always|usually|typically|generally|will|tends? to) )*';
const BRINGS = '(?:leads? to|led to|cause[sd]?|results? in|resulted in|means?|produces?)';
/** "…increases…", "…will fall", "…leads to a drop in…" and "…causes a higher…". */
const CHANGE = new RegExp(
  ` ${HEDGE}(?:${BRINGS} (?:an? (?<noun>${UP}|${DOWN}) in|(?:an? )?(?<degree>higher|greater|lower))|(?:is to )?(?<verb>${UP}|${DOWN}))(?= |$)`,
  'g',
);
const GOES_UP = new RegExp(`^(?:${UP}|higher|greater|larger)$`);
const AFTER_THE_POINT = new RegExp(
  `,.*| and (?:${UP}|${DOWN}|an? ).*| of that [\\w ]+$| (?:by|because|so that) .*`,
);
const NOT_A_PLAIN_SUBJECT =
  /\b(?:that|which|not|never|may|might|could|would|can|if|when|because)\b|(?:^| )(?:an?|the|and|or|to|of|in|with|between|is|are|was|were|ha[sd]|have|help(?:s|ed)?)$|,/i;

/** Words that give only the direction of a change. */
export const DIRECTION = new RegExp(`\\b(?:${UP}|${DOWN}|higher|greater)\\b`, 'gi');

const MORE = 'higher|greater|larger';
const IN_STEP = new RegExp(
  `^[Tt]he (?<cause>${MORE}|lower|smaller) (?<driver>the [^,]+?)(?: is)?, the (?<change>${MORE}|lower|smaller) (?<affected>the [^,]+?)(?: is| will be)?(?:,|$)`,
);
const PROPORTIONAL =
  /(?:^|: )(?<affected>[Tt]he [^,:]+?) (?:is|are) (?<how>directly |inversely )?proportional to (?<driver>[^,]+?)(?:,| and |$)/;

/** "The higher the X, the lower the Y" and "the Y is proportional to the X". */
function relationIn({ opening, text }: Clause): Effect | null {
  const {
    cause = 'higher',
    change,
    how,
    driver,
    affected,
  } = (IN_STEP.exec(text) ?? PROPORTIONAL.exec(text))?.groups ?? {};
  if (opening || !driver || !affected || wordCount(`${driver} ${affected}`) > 20) return null;
  return {
    cause: `${GOES_UP.test(cause) ? 'an increase' : 'a decrease'} in ${driver}`,
    affected: decapitalise(affected),
    goesUp: change ? GOES_UP.test(change) : how !== 'inversely ',
    isConditional: false,
  };
}

function changeIn({ opening, text, tokens }: Clause): Effect | null {
  const isConditional = /^(?:when|as|if) /i.test(opening);
  const isPhrase = (words: string): boolean => {
    const start = text.indexOf(words);
    return (
      wordCount(words) <= 12 &&
      isNounPhrase(tokensBetween(tokens, start, start + words.length), true)
    );
  };
  for (const match of text.matchAll(CHANGE)) {
    const { noun, degree, verb = '' } = match.groups ?? {};
    const end = match.index + match[0].length;
    const before = text.slice(0, match.index).replace(/^then |^The effect of /, '');
    // After a condition, each of several outcomes stands by itself: "…the curve shifts and the price rises".
    const subject = isConditional ? before.replace(/^.+s(?: \w+){0,3} and (?=the )/, '') : before;
    const object = text.slice(end).replace(AFTER_THE_POINT, '').trim();
    const isAdjective = verb !== '' && tokens.find((token) => token.end === end)?.pos === 'ADJ';
    if (isAdjective || NOT_A_PLAIN_SUBJECT.test(subject) || !isPhrase(subject)) continue;

    const goesUp = GOES_UP.test(noun ?? degree ?? verb);
    if (isConditional && object === '')
      return { cause: opening, affected: subject, goesUp, isConditional };
    const takesObject = verb === '' || /^(?:increase|raise|decrease|reduce|lower)/.test(verb);
    // "The king raised an army" tells of a deed, not of a cause.
    const doer = headNoun(tokensBetween(tokens, 0, match.index));
    const isADeed =
      verb === 'raised' ||
      /questions|concerns|issues|doubts/.test(object) ||
      doer?.pos === 'PROPN' ||
      subject.endsWith('ly') ||
      sensesOf(doer?.lemma ?? '').join() === 'noun.person';
    if (opening || !takesObject || isADeed || !isPhrase(object)) continue;
    const isName = tokens[0]?.pos === 'PROPN' && tokens[1]?.pos === 'PROPN';
    const affected = degree && / an? \w+$/.test(match[0]) ? `the ${object}` : object;
    return { cause: isName ? subject : decapitalise(subject), affected, goesUp, isConditional };
  }
  return null;
}

/** Which way the clause says that one thing moves another; null when it says no such thing. */
export function effectIn(clause: Clause): Effect | null {
  return relationIn(clause) ?? changeIn(clause);
}
