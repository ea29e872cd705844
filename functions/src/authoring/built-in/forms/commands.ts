/** Commands, options and functions, each shown as code with a line that says what it does. */
import type { Block } from '@core/materials/document';
import { canBe } from '../../analysis/english/lexicon';
import { addressesReader } from '../../analysis/english/stands-alone';
import { isBeneath } from '../../analysis/entries';
import { quoteSpan, type Sentence } from '../../analysis/sentences';
import { capitalise, withoutStop, wordCount } from '../../analysis/text';
import { mentions } from '../../words';
import type { Analysis, Candidate, Version } from '../candidate';
import { isCutShort, isPresentable } from '../context';
import { chooseAmongPairs, matchingCandidate, type Pair } from './pairs';

/** A command with its subcommand or options, and then only placeholders: `git add <file>`. */
const USAGE =
  /^(?:\$ )?([a-z][\w.-]*(?: [a-z]+(?= [<[-]|$))?(?: --?\w+)*)(?: (?:<[^<>]+>|\[[^[\]]+\]))*$/;
/** An option, a function, a tag, a shell variable or a class of characters. */
const NAME = String.raw`(?:[a-z]+ )?--?[a-zA-Z][\w-]*|[a-zA-Z][\w.]+\([\w ,]*\)|<\w+>|\$[^\s\p{L}]|\[:\w+:\]`;
/** The name may have a placeholder after it, and is parted from its text by a sign or a verb. */
const ENTRY = new RegExp(
  String.raw`^(?:Use )?(?<name>${NAME})(?:(?: \w+)?:| [–—=|-]| to| is|(?: \w+)?(?= \w+s (?:if|whether) )) (?<text>.+)$`,
  'u',
);
const ONLY_NAME = new RegExp(`^(?:${NAME})$`, 'u');
const PLACEHOLDER = /<(\w+)>/g;

interface Command extends Pair {
  /** Only commands of one group are set against each other. */
  group: string;
  /** The slide's title, where the name does not say what it belongs to. */
  title?: string;
}

function usageIn(block?: Block): string | undefined {
  return block?.kind === 'code' ? USAGE.exec(block.text.trim())?.[1] : undefined;
}

function commandAt(sentence: Sentence, { sentences }: Analysis): Command | null {
  const { block, passage, quote, index } = sentence;
  const label = sentences[index - 1];
  const isBeneathName =
    label?.passage === passage && ONLY_NAME.test(label.text) && isBeneath(block, label.block);
  const { name, text = sentence.text } = isBeneathName
    ? { name: label.text }
    : (ENTRY.exec(sentence.text)?.groups ?? {});
  if (!name && block.kind !== 'list-item') return null;
  const above = passage.blocks.slice(0, passage.blocks.indexOf(block));
  if (name) {
    // An option means nothing without its command, whose usage stands above it or which the title names.
    const owner = (name.startsWith('-') && above.map(usageIn).findLast(Boolean)) || '';
    const title = !owner && !/^[\w<]/.test(name) ? passage.heading : undefined;
    if (title === '') return null;
    const group =
      owner || `${passage.heading} ${title ? name.charAt(0) : name.replace(/[\w., -]+/g, '')}`;
    return {
      name: `${owner} ${name}`.trim(),
      text,
      sentence,
      quote: isBeneathName ? quoteSpan(label, sentence) : quote,
      group,
      title,
    };
  }
  const code = above.at(-1);
  const usage = usageIn(code);
  if (!code || !usage || !block.text.startsWith(quote)) return null;
  return { name: usage, text, sentence, quote: `${code.text.trim()}\n${quote}`, group: 'usage' };
}

function saysWhatItDoes({ name, text, sentence, title }: Command, analysis: Analysis): boolean {
  const [verb = ''] = text.toLowerCase().split(' ');
  const opensWithVerb = [verb, verb.replace(/s$/, ''), verb.replace(/es$/, '')].some((form) =>
    canBe(form, 'verb'),
  );
  return (
    (!analysis.tag ||
      ((opensWithVerb || title !== undefined) && !/^(?:note|use|see|can|may)$/.test(verb))) &&
    wordCount(text) >= (title ? 2 : 3) &&
    !text.split(' ').includes(name) &&
    (title !== undefined || !mentions(text, name)) &&
    !addressesReader(text) &&
    isPresentable(text, analysis) &&
    !isCutShort(sentence, analysis)
  );
}

export function commandCandidates(analysis: Analysis): Candidate[] {
  const { askTerm, askWhich = askTerm } = analysis.wording;
  const found = analysis.sentences
    .flatMap((sentence) => commandAt(sentence, analysis) ?? [])
    .map((command) => ({
      ...command,
      text: withoutStop(command.text.replace(PLACEHOLDER, '“$1”')),
    }))
    .filter((command) => saysWhatItDoes(command, analysis));
  const programOf = (name: string): string => name.replace(/ [a-z]+$/, '');
  const commands = found
    .filter(
      ({ name, title }, at) =>
        found.findIndex((other) => other.name === name && other.title === title) === at,
    )
    .map((command, _, all) => {
      // A bare word after a program is a placeholder, unless the program comes with other such words.
      const uses = all.filter(({ name }) => programOf(name) === programOf(command.name));
      return uses.length > 1 ? command : { ...command, name: programOf(command.name) };
    });
  return commands.flatMap((command) => {
    const { name, text, sentence, quote, group, title } = command;
    const fellows = commands.filter((other) => other.group === group);
    const beside = fellows.filter((other) => other.sentence.passage === sentence.passage);
    const lead = title ? `${title}: ` : '';
    const stem = lead + askWhich(capitalise(text));
    const matchStem = analysis.tag
      ? 'Match each of these to what it does.'
      : analysis.wording.askMatches;
    const choice: Version = {
      type: 'multiple-choice',
      write: (style) => chooseAmongPairs(stem, command, fellows, 'name', style),
    };
    return [
      { sentence, quote, subject: lead + name, quality: 0.8, versions: [choice] },
      ...(matchStem && beside[0] === command
        ? matchingCandidate(beside, lead + matchStem, 0.9)
        : []),
    ];
  });
}
