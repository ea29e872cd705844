import { EXAM } from '@core/limits';
import { DEFAULT_TOPIC } from '@core/question';
import { headingName, type BodyBlock } from './body';
import { contentStems, coverage, words } from './words';

/** A stretch of the body under one name, large enough for several questions. */
export interface Section {
  topic: string;
  blocks: BodyBlock[];
}

const ENOUGH_SECTIONS = 4;
const MIN_SECTION_CHARS = 700;
const NAMELESS =
  /^(introduction|intro|overview|summary|conclusions?|review|recap|examples?|definitions?|notes?|remarks?|key (terms|points|concepts)|glossary|solutions?|answers?|problems?|questions?|theorem|proof|proposition|lemma|définitions?|exemples?|remarques?|démonstration|théorème|definiciones|introducción|resumen|figure|table|slide|step|chapter|part|lecture|unit|week)( [\d.]+)?$/i;

/** A formula, a link, a date, or a sentence that was set in a title's place. */
const NO_NAME = /[=<>{}]|https?:|^\p{L}+ \d\d?, \d{4}$|^(?:\S+ ){7,}\S+[.)]$/u;

function size(blocks: BodyBlock[]): number {
  return blocks.reduce((sum, { kind, text }) => sum + (kind === 'heading' ? 0 : text.length), 0);
}

function namesATopic(name: string): boolean {
  const fits = name.length <= EXAM.maxTopicLength && words(name).length <= 14;
  return fits && /\p{L}{2}/u.test(name) && !NO_NAME.test(name) && !NAMELESS.test(name);
}

function splitAtLevel(blocks: BodyBlock[], level: number): Section[] {
  const sections: Section[] = [];
  let current: Section = { topic: DEFAULT_TOPIC, blocks: [] };
  for (const block of blocks) {
    const name = block.kind === 'heading' && (block.level ?? 1) <= level && headingName(block.text);
    const opensDocument = current.topic === DEFAULT_TOPIC && /^introdu/i.test(name || '');
    if (name && (namesATopic(name) || opensDocument) && name !== current.topic) {
      if (size(current.blocks) > 0) sections.push(current);
      current = { topic: name, blocks: size(current.blocks) > 0 ? [] : current.blocks };
    }
    current.blocks.push(block);
  }
  return size(current.blocks) > 0 ? [...sections, current] : sections;
}

function stemsOf({ blocks }: Section): Set<string> {
  return contentStems(blocks.map(({ text }) => text).join(' '));
}

/** Of two sections that join, the name that speaks for more of their text. */
function sharedName(first: Section, second: Section): string {
  const blocks = [...first.blocks, ...second.blocks];
  const reach = ({ topic, blocks: own }: Section): number => {
    if (topic === DEFAULT_TOPIC) return -1;
    const name = contentStems(topic);
    const echo = blocks.map(({ text }) => coverage(name, contentStems(text)) * text.length);
    return size(own) / 2 + echo.reduce((sum, chars) => sum + chars, 0);
  };
  return reach(first) >= reach(second) ? first.topic : second.topic;
}

/** Slides have a title each, too fine to group weak areas by: each joins its likest neighbour. */
function joinThinSections(sections: Section[]): Section[] {
  const joined = [...sections];
  const total = size(joined.flatMap(({ blocks }) => blocks));
  const minChars = Math.min(MIN_SECTION_CHARS, total / (2 * ENOUGH_SECTIONS));
  for (;;) {
    const sizes = joined.map(({ blocks }) => size(blocks));
    const index = sizes.indexOf(Math.min(...sizes));
    const thin = joined[index];
    if (!thin || size(thin.blocks) >= minChars) return joined;
    const likeness = (other?: Section): number =>
      other ? coverage(stemsOf(thin), stemsOf(other)) : -1;
    const start = likeness(joined[index - 1]) >= likeness(joined[index + 1]) ? index - 1 : index;
    const [first, second] = [joined[start], joined[start + 1]];
    if (!first || !second) return joined;
    const blocks = [...first.blocks, ...second.blocks];
    joined.splice(start, 2, { topic: sharedName(first, second), blocks });
  }
}

/** Splits the body at the highest heading rank that gives a handful of sections. */
export function findSections(blocks: BodyBlock[]): Section[] {
  let best: Section[] = [];
  for (let level = 1; level <= 6; level += 1) {
    const sections = splitAtLevel(blocks, level);
    if (sections.length > best.length) best = sections;
    const sizes = best.map((section) => size(section.blocks));
    const substantial = sizes.filter((chars) => chars > size(blocks) / 100);
    if (substantial.length >= ENOUGH_SECTIONS) break;
  }
  return joinThinSections(best);
}
