import type { Definition } from './definition';
import { definitionsInClause } from './english/defining-clauses';
import { couldBeTerm, findEntries, gloss } from './entries';
import type { Prose } from './prose';
import type { Sentence } from './sentences';
import { withoutStop } from './text';

function stated(sentence: Sentence, prose: Prose): Definition[] {
  if (!sentence.isStatement) return [];
  if (prose.tag)
    return prose.clausesOf(sentence).flatMap((clause) => definitionsInClause(clause, sentence));
  for (const shape of prose.language.definitions) {
    const groups = shape.exec(withoutStop(sentence.text))?.groups;
    if (groups?.term && couldBeTerm(groups.term, prose)) return [gloss(sentence, groups, 0.7)];
  }
  return [];
}

/** Every definition that the text gives, in reading order. A term may have several. */
export function findDefinitions(prose: Prose): Definition[] {
  const entries = new Map(findEntries(prose).map((entry) => [entry.sentence, entry]));
  return prose.sentences.flatMap((sentence) => entries.get(sentence) ?? stated(sentence, prose));
}
