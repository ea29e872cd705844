/** How each type of note sets out its entries, whichever writer found them. */
import type { PageUnit } from '@core/materials/document';
import type { NoteType } from '@core/notes/note-kinds';
import { DEFAULT_TOPIC } from '@core/questions/question';
import { inline, joinBlocks, pageRange, section } from '@core/notes/write-markdown';
import { withStop } from '../analysis/text';
import type { Passage } from '../plan';
import { groupBy, type Entry, type EntryKind } from './entry';
import { isTerse } from './built-in/key-points';
import { bullets, cite } from './entry-markdown';

interface Digest {
  entries: Entry[];
  /** The passages that the note covers. */
  passages: Passage[];
  unit: PageUnit;
}

const SENTENCES_PER_PARAGRAPH = 4;

const ofKind = (entries: Entry[], ...kinds: EntryKind[]): Entry[] =>
  entries.filter(({ kind }) => kinds.includes(kind));

/** A section for each topic, in the file's order. A topic that comes back gets a second one. */
function byTopic(
  { entries, passages }: Digest,
  body: (entries: Entry[], pages: number[]) => string[],
): string[] {
  const runs: { topic: string; pages: number[] }[] = [];
  for (const { topic, page } of passages) {
    if (runs.at(-1)?.topic !== topic) runs.push({ topic, pages: [] });
    runs.at(-1)?.pages.push(page);
  }
  const runOf = (entry: Entry): unknown =>
    runs.find(
      ({ topic, pages }) => topic === entry.topic && pages.includes(entry.source?.page ?? 0),
    );
  return runs.map((run) => {
    const own = entries.filter((entry) => entry.topic === run.topic && runOf(entry) === run);
    const blocks = own.length > 0 ? body(own, run.pages) : [];
    return section(2, run.topic === DEFAULT_TOPIC ? '' : run.topic, ...blocks);
  });
}

/** Running prose, with a citation wherever the page changes. */
function prose(points: Entry[], unit: PageUnit): string[] {
  const count = Math.ceil(points.length / SENTENCES_PER_PARAGRAPH);
  const groups = groupBy([...points.entries()], ([index]) =>
    String(Math.floor((index * count) / points.length)),
  );
  return groups.map(([, group]) =>
    group
      .map(([, point], index) => {
        const isLastOfPage = point.source?.page !== group[index + 1]?.[1].source?.page;
        return inline(withStop(point.text)) + (isLastOfPage ? cite([point], unit) : '');
      })
      .join(' '),
  );
}

function summary(digest: Digest): string[] {
  const { unit } = digest;
  // A slide's points are fragments, which read better under their title than run together.
  const titled = (points: Entry[]): string =>
    groupBy(points, ({ heading }) => heading)
      .map(([heading, own]) => {
        const lead = heading && heading !== own[0]?.topic ? `**${inline(heading)}:** ` : '';
        return `- ${lead}${own.map(({ text }) => inline(withStop(text))).join(' ')}${cite(own, unit)}`;
      })
      .join('\n');
  return byTopic(digest, (points) =>
    isTerse(digest.passages) ? [titled(points)] : prose(points, unit),
  );
}

function concepts(digest: Digest): string[] {
  return byTopic(digest, (terms) => [bullets(terms, digest.unit)]);
}

function studyGuide(digest: Digest): string[] {
  const { unit } = digest;
  return byTopic(digest, (entries, pages) => {
    const terms = ofKind(entries, 'term').map(({ lead }) => inline(lead));
    const outline = groupBy(ofKind(entries, 'point', 'list'), ({ heading }) => heading).map(
      ([heading, own]) => section(3, heading === own[0]?.topic ? '' : heading, bullets(own, unit)),
    );
    const checks = ofKind(entries, 'question').map(
      (question) => `- [ ] ${inline(question.lead)}${cite([question], unit)}`,
    );
    return [
      `**Read:** ${pageRange(pages, unit)}`,
      terms.length > 0 ? `**Terms to know:** ${terms.join(' · ')}` : '',
      ...outline,
      section(3, 'Check yourself', checks.join('\n')),
    ];
  });
}

function topicShares({ passages, unit }: Digest): string {
  const size = (own: Passage[]): number => own.reduce((sum, { text }) => sum + text.length, 0);
  const topics = groupBy(passages, ({ topic }) => topic)
    .filter(([topic]) => topic !== DEFAULT_TOPIC)
    .sort(([, a], [, b]) => size(b) - size(a));
  if (topics.length < 2) return '';
  const rows = topics.map(([topic, own]) => {
    const share = Math.max(1, Math.round((100 * size(own)) / size(passages)));
    return `| ${inline(topic)} | ${share}% | ${pageRange(
      own.map(({ page }) => page),
      unit,
    )} |`;
  });
  return ['| Topic | Share of the text | Where |', '| --- | --- | --- |', ...rows].join('\n');
}

function examPrep(digest: Digest): string[] {
  const { entries, unit } = digest;
  const questions = ofKind(entries, 'question');
  const numbered = (line: (entry: Entry) => string): string =>
    questions.map((question, index) => `${index + 1}. ${line(question)}`).join('\n');
  const listed = (title: string, kind: EntryKind): string =>
    section(2, title, bullets(ofKind(entries, kind), unit));
  return [
    section(2, 'Where to spend your time', topicShares(digest)),
    listed('Must know', 'point'),
    listed('Easily confused', 'contrast'),
    listed('Dates, numbers and formulas', 'figure'),
    listed('Lists to learn', 'list'),
    section(
      2,
      'Practice questions',
      numbered(({ lead }) => inline(lead)),
    ),
    section(
      2,
      'Answers',
      numbered((answer) => inline(answer.text) + cite([answer], unit)),
    ),
  ];
}

/** Flashcards are a set of cards, and have no text to set out. */
type TextType = Exclude<NoteType, 'flashcards'>;

const LAYOUTS: Record<TextType, (digest: Digest) => string[]> = {
  summary,
  concepts,
  'study-guide': studyGuide,
  'exam-prep': examPrep,
};

export function layOut(noteType: TextType, digest: Digest): string {
  return joinBlocks(LAYOUTS[noteType](digest));
}
