import { NOTE } from '@core/notes/note';
import { DEFAULT_TOPIC } from '@core/questions/question';
import { inline, joinBlocks, section } from '@core/notes/write-markdown';
import { AppError } from '../../platform/errors';
import type { ModelSettings } from '../../platform/model/model-settings';
import { entryOf } from './built-in/built-in-entries';
import { groupBy, type Entry } from './entry';
import { findMatches, type Match } from './find-passages';
import { modelEntries, type NotePassage } from './model-entries';
import { MISTAKE_BRIEF } from './note-briefs';
import { joinNotices, keyTopicsOf, noteTitle } from './note-parts';
import { withContext } from './built-in/with-context';
import type { DescribedNoteRequest, WrittenNote } from './note-request';
import { layOutStated, rightAnswers, statedMistakes } from './stated-mistakes';
import { tutoring } from './tutoring';

const MAX_UNMATCHED_SHOWN = 5;

/** What the note says from one passage. With no match, a model wrote it from what it knows. */
interface Part {
  match: Match | null;
  entries: Entry[];
}

function builtInPart(match: Match): Part {
  const entries = match.sentences.map((sentence) => {
    const followsShown = match.sentences.some(({ index }) => index === sentence.index - 1);
    return entryOf(
      'point',
      sentence,
      '',
      followsShown ? sentence.text : withContext(sentence, match.prose),
    );
  });
  return { match, entries };
}

async function modelParts(
  { description, subject }: DescribedNoteRequest,
  model: ModelSettings,
  matches: Match[],
  unmatched: string[],
): Promise<{ parts: Part[]; notice: string | null }> {
  const passages: NotePassage[] = matches.flatMap(({ sentences }) =>
    sentences.slice(0, 1).map(({ passage }) => ({
      ...passage,
      mistake: description.slice(0, NOTE.maxDescriptionLength),
    })),
  );
  if (matches.length === 0 || unmatched.length > 0) {
    const rest =
      matches.length > 0
        ? `\nCover only this, if it is subject matter: ${unmatched.join('; ')}`
        : '';
    const mistake = `${subject}: ${description}${rest}`;
    passages.push({ topic: DEFAULT_TOPIC, heading: '', page: null, text: '', mistake });
  }
  const brief = { ...MISTAKE_BRIEF, language: null, wishes: null };
  const { entries, notice } = await modelEntries(model, brief, passages);
  const parts = passages.map((passage, index) => ({
    match: matches[index] ?? null,
    entries: entries.filter((entry) => entry.passage === passage),
  }));
  const isUncited = entries.some(({ source }) => source === null);
  const uncited = 'Points without a page come from the model alone, not from your materials.';
  return { parts, notice: joinNotices([isUncited ? uncited : null, notice]) };
}

function noMatch(hasMaterials: boolean): AppError {
  const message = hasMaterials
    ? 'No passage in your materials matches this description. Use the terms that your course uses, or upload the chapter that covers it.'
    : 'These notes are made from your own materials, and there are none to search. Upload the chapter or slides that cover this first.';
  return new AppError(422, 'NO_MATCHING_PASSAGES', message);
}

function layOutParts(parts: Part[]): string[] {
  const titleOf = ({ match, entries: [first] }: Part): string => {
    if (!match || !first) return 'From general knowledge';
    const isLabel = first.heading === '' || match.prose.language.labels?.test(first.heading);
    return isLabel ? first.topic : first.heading;
  };
  const written = parts.filter(({ entries }) => entries.length > 0);
  return groupBy(written, (part) => `${titleOf(part)}\n${part.match?.fileName}`).flatMap(
    ([, same]) =>
      same.slice(0, 1).map((part) =>
        section(
          2,
          titleOf(part),
          part.match ? `*From ${inline(part.match.fileName)}*` : '',
          ...tutoring(
            same.flatMap(({ entries }) => entries),
            part.match?.unit ?? 'page',
          ),
        ),
      ),
  );
}

export async function writeDescribedNote(request: DescribedNoteRequest): Promise<WrittenNote> {
  const { description, materials, model } = request;
  const stated = statedMistakes(description);
  const sought = stated.length > 0 ? rightAnswers(stated) : description;
  const { matches, unmatched } = await findMatches(sought, materials, request.count);
  if (!model && matches.length + stated.length === 0) throw noMatch(materials.length > 0);
  const unfound = unmatched.slice(0, MAX_UNMATCHED_SHOWN).join('”, “');
  const { parts, notice } = model
    ? await modelParts(request, model, matches, unmatched)
    : {
        parts: matches.map(builtInPart),
        notice: unfound ? `Nothing in your materials matches “${unfound}”.` : null,
      };
  const told = stated.length > 0 ? layOutStated(stated) : [`> ${inline(description)}`];
  const keyTopics = keyTopicsOf(parts.flatMap(({ entries }) => entries.map(({ topic }) => topic)));
  return {
    title: noteTitle('Mistakes', keyTopics.slice(0, 2).join(', ') || request.subject),
    content: joinBlocks([...told, ...layOutParts(parts)]),
    keyTopics,
    flashcards: [],
    engine: model ? 'openai' : 'built-in',
    notice,
  };
}
