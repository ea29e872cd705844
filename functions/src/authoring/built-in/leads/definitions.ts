import { contentStems, mentions, words } from '../../words';
import type { Definition } from '../definition';
import { chooseDistractors } from '../distractors';
import { explain } from '../explanation';
import type { Draft, Lead, Study, Style } from '../lead';
import { readsAlone } from '../prose';
import type { Term } from '../term';
import { capitalise, withoutStop, wordCount } from '../text';

const MAX_DESCRIPTION_WORDS = 34;
const AFTERTHOUGHT =
  /; | [–—] ?|—|, (?:which|such as|e\.g\.|i\.e\.|for example|including|also|although|because|but|and (?:it|they|is|are)|as) |: /g;

/** The description cut back to what can be shown: no afterthought that names the term or a figure. */
function usableDescription(term: Term, study: Study): string | null {
  const { definition } = term;
  if (!definition) return null;
  const { description } = definition;
  const cuts = [...description.matchAll(AFTERTHOUGHT)].map(({ index }) => index).reverse();
  const minWords = definition.form === 'gloss' ? 3 : 4;
  for (const text of [description.length, ...cuts].map((end) =>
    withoutStop(description.slice(0, end)),
  )) {
    const length = wordCount(text);
    const namesTerm =
      [term.key, ...term.aliases].some((name) => mentions(text, name)) || text.includes(term.text);
    if (
      length < minWords ||
      length > MAX_DESCRIPTION_WORDS ||
      namesTerm ||
      contentStems(text).size < 2
    )
      continue;
    if (readsAlone(`${definition.scope} ${text}`.trim(), study)) return text;
  }
  return null;
}

/** The share of a term's words that its description echoes, as "regulates" echoes "regulator". */
function echo(term: Term, description: string): number {
  const said = words(description);
  const own = [...contentStems(term.text)];
  const echoed = own.filter((word) =>
    said.some((other) => other.startsWith(word.slice(0, Math.max(5, word.length - 4)))),
  );
  return echoed.length / Math.max(1, own.length);
}

function askForTerm(
  term: Term,
  { form, scope }: Definition,
  description: string,
  study: Study,
): string {
  if (form === 'gloss') return study.language.askTerm(capitalise(description));
  if (form === 'condition') return `What is ${scope} called if ${description}?`;
  const question =
    term.category === 'person'
      ? `who was ${description}?`
      : term.category === 'noun'
        ? `which term refers to ${description}?`
        : `which of these was ${description}?`;
  const tensed =
    /\b(?:was|were|had|\w+ed)\b/.test(term.introduction.text) &&
    !/\b(?:is|are)\b/.test(term.introduction.text)
      ? question
      : question.replace(' was ', ' is ');
  return capitalise(scope ? `${scope}, ${tensed}` : tensed);
}

function claimOf(
  { form, scope }: Definition,
  description: string,
  study: Study,
): (option: string) => string {
  return (option) => {
    if (form === 'gloss') return study.language.meaningClaim(option, capitalise(description));
    if (form === 'condition')
      return `${capitalise(scope)} is called “${option}” if ${description}.`;
    return capitalise(`${scope && `${scope}, `}“${option}” refers to ${description}.`);
  };
}

function termFromMeaning(
  term: Term,
  definition: Definition,
  description: string,
  study: Study,
  style: Style,
): Draft | null {
  const { sentence } = definition;
  const choice = chooseDistractors(
    { key: term, sentence, clue: description, show: ({ text }) => text, isDefinition: true },
    study,
    style,
  );
  if (!choice) return null;
  // Matching the stem's words against the options must not be enough to find the key.
  const keyEcho = echo(term, description);
  const rivalEcho = Math.max(...choice.rivals.map((rival) => echo(rival, description)));
  if (style.distractorCount > 1 && keyEcho > 0.6 && keyEcho > rivalEcho) return null;
  return {
    ...choice,
    stem: askForTerm(term, definition, description, study),
    explanation: explain(sentence, choice.rivals, study),
    claim: claimOf(definition, description, study),
  };
}

function meaningFromTerm(
  term: Term,
  definition: Definition,
  descriptions: Map<Term, string>,
  study: Study,
  style: Style,
): Draft | null {
  const { sentence } = definition;
  const description = descriptions.get(term) ?? '';
  const show = (other: Term): string | null => {
    const text = descriptions.get(other);
    if (!text || other.definition?.form === 'condition' || other.definition?.scope) return null;
    const isLikeInLength =
      text.length > description.length * 0.55 && text.length < description.length * 1.7;
    return isLikeInLength && !mentions(text, term.text) ? capitalise(text) : null;
  };
  const choice = chooseDistractors(
    { key: term, sentence, clue: description, show, isDefinition: true },
    study,
    style,
  );
  if (!choice || style.distractorCount === 1) return null;
  const keyEcho = echo(term, description);
  if (keyEcho > 0.6 && choice.distractors.every((option) => echo(term, option) < keyEcho))
    return null;
  return {
    ...choice,
    stem: study.language.askMeaning(term.text),
    explanation: explain(sentence, choice.rivals, study),
  };
}

/** For each defined term: from its meaning to the term, and from the term to its meaning. */
export function definitionLeads(study: Study): Lead[] {
  const descriptions = new Map<Term, string>();
  for (const term of study.terms) {
    const description = usableDescription(term, study);
    if (description) descriptions.set(term, description);
  }
  return [...descriptions].flatMap(([term, description]) => {
    const { definition } = term;
    if (!definition) return [];
    const isThin = contentStems(description).size < 3;
    const quality = 0.35 + 0.45 * definition.confidence + 0.2 * term.score - (isThin ? 0.2 : 0);
    const shared = { sentence: definition.sentence, about: term.key, prominence: term.score };
    const leads: Lead[] = [
      {
        ...shared,
        quality,
        draft: (style) => termFromMeaning(term, definition, description, study, style),
      },
    ];
    if (wordCount(description) <= 24) {
      leads.push({
        ...shared,
        quality: quality - 0.04,
        draft: (style) => meaningFromTerm(term, definition, descriptions, study, style),
      });
    }
    return leads;
  });
}
