import { headingName } from '../body';
import { mentions } from '../words';
import type { Definition } from './definition';
import { definitionsInClause } from './english/defining-clauses';
import { couldBeTerm, findEntries, gloss } from './entries';
import type { Prose } from './prose';
import type { Sentence } from './sentences';
import { withoutStop } from './text';

const TITLE_ARTICLE = /^(?:El|Las?|Los|[OA]s?) /;

/** Words that open a sentence with no article may begin with "however" or "its", unless the author marks them as a term. */
function hasLeftover(term: string, { text, bold, passage }: Sentence): boolean {
  const isMarked = [passage.heading, ...bold].some((marked) => mentions(marked, term));
  return text.startsWith(term) && /^\p{Lu}.* /u.test(term) && !isMarked;
}

function stated(sentence: Sentence, prose: Prose): Definition[] {
  if (!sentence.isStatement || (sentence.inExample && sentence.bold.length === 0 && prose.tag))
    return [];
  // A quotation gives someone's opinion, which the author may go on to refute.
  if (/^[“"][^”"]{30}/.test(sentence.text)) return [];
  if (prose.tag) {
    const previous = prose.sentences[sentence.index - 1];
    return prose
      .clausesOf(sentence)
      .flatMap((clause) => definitionsInClause(clause, sentence, previous));
  }
  for (const shape of prose.language.definitions) {
    const groups = shape.exec(withoutStop(sentence.text))?.groups;
    if (groups?.term && couldBeTerm(groups.term, prose) && !hasLeftover(groups.term, sentence))
      return [gloss(sentence, groups, 0.7)];
  }
  const description = prose.language.definesTitle?.exec(sentence.text)?.groups?.description;
  const label = prose.sentences[sentence.index - 1];
  if (!description || label?.block.kind !== 'heading' || label.passage !== sentence.passage)
    return [];
  const term = headingName(label.text).replace(TITLE_ARTICLE, '');
  return couldBeTerm(term, prose) ? [{ ...gloss(sentence, { term, description }, 1), label }] : [];
}

/** Every definition that the text gives, in reading order. A term may have several. */
export function findDefinitions(prose: Prose): Definition[] {
  const entries = new Map(findEntries(prose).map((entry) => [entry.sentence, entry]));
  return prose.sentences.flatMap((sentence) => {
    const entry = entries.get(sentence);
    if (entry && !entry.label) return [entry];
    // A line that defines a term of its own does not speak of the label above it.
    const own = stated(sentence, prose);
    return own.length === 0 && entry ? [entry] : own;
  });
}
