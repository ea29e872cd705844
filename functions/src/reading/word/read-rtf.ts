import { element, findAll, type XmlNode } from '../office/xml';
import { pictureSpans } from '../pictures';
import type { Content, ReadOptions } from '../reader';
import { wordContent } from './read-docx';
import {
  findGroups,
  isControl,
  nameOf,
  ownText,
  parseRtf,
  type Control,
  type Group,
} from './rtf-groups';
import {
  equationElements,
  readColourTable,
  readFontTable,
  readLists,
  readStyleNames,
} from './rtf-tables';
import {
  appendRow,
  embeddedObject,
  isFormulaField,
  pictureElement,
  setting,
  type CellShape,
} from './word-elements';

const MAX_TABLE_DEPTH = 12;
const NOT_CONTENT =
  /^(fonttbl|colortbl|stylesheet|info|listtable|listoverridetable|(header|footer)[lrf]?|nonshppict|nonesttables|shprslt|sp|fldinst|annotation|xe|tc)$/;
/** Any other group with a star is one that a reader may skip. */
const STARRED_CONTENT = /^(shppict|shpinst|footnote)$/;
/** The control words that format text, and the DOCX setting that each one is. */
const RUN_SETTINGS = new Map(
  Object.entries({
    b: 'b',
    i: 'i',
    v: 'vanish',
    deleted: 'deleted',
    mvfrom: 'deleted',
    strike: 'strike',
    striked: 'dstrike',
    ul: 'u',
    uld: 'u',
    uldb: 'u',
    ulth: 'u',
    ulw: 'u',
  }),
);

interface Format {
  run: Record<string, string | number | undefined>;
  paragraph: Record<string, number>;
}

/** A nested table's row that is still being read: its finished cells, and the one in hand. */
interface OpenRow {
  cells: XmlNode[][];
  cell: XmlNode[];
}

interface Source {
  fonts: Map<number, string>;
  colours: string[];
  listIds: Set<string | undefined>;
  pictures: Group[];
  notes: XmlNode[];
}

function tableDepth({ paragraph }: Format): number {
  return paragraph.intbl ? Math.min(MAX_TABLE_DEPTH, Math.max(1, paragraph.itap ?? 1)) : 0;
}

function runChange({ word, value = 1 }: Control, { fonts, colours }: Source): Format['run'] | null {
  const name = RUN_SETTINGS.get(word);
  if (name) return { [name]: value };
  if (word === 'ulnone') return { u: 0 };
  if (word === 'super' || word === 'sub') return { vertAlign: value ? `${word}script` : undefined };
  if (word === 'nosupersub') return { vertAlign: undefined };
  if (word === 'up' || word === 'dn') return { position: word === 'up' ? value : -value };
  if (word === 'f') return { font: fonts.get(value) };
  if (word === 'cf') return { color: colours[value] };
  return /^(highlight|cb|chcbpat)$/.test(word) ? { fill: colours[value] } : null;
}

function toRun(content: XmlNode, { font, fill, ...settings }: Format['run']): XmlNode {
  const properties = [
    ...Object.entries(settings).flatMap(([name, value]) => setting(name, value)),
    ...(font ? [element('rFonts', [], { ascii: String(font) })] : []),
    ...(fill ? [element('shd', [], { fill: String(fill) })] : []),
  ];
  return element('r', [element('rPr', properties), content]);
}

/** The paragraphs and tables of the body, a footnote or a text box, as a DOCX would hold them. */
function readStory(story: Group, source: Source): XmlNode[] {
  const nodes: XmlNode[] = [];
  let [runs, typedLabel, cell, row]: [XmlNode[], XmlNode[], XmlNode[], XmlNode[][]] = [
    [],
    [],
    [],
    [],
  ];
  let [shapes, merge, isHeader]: [CellShape[], string, boolean] = [[], '', false];
  const nested = new Map<number, OpenRow>();

  function endParagraph({ paragraph }: Format): XmlNode {
    const properties = element('pPr', [
      ...setting('pStyle', paragraph.s),
      ...setting('outlineLvl', paragraph.outlinelevel),
      element('numPr', [...setting('ilvl', paragraph.ilvl), ...setting('numId', paragraph.ls)]),
    ]);
    // The label that was written out for older readers may still count deleted items.
    const label = source.listIds.has(String(paragraph.ls)) ? [] : typedLabel;
    const node = element('p', [properties, ...label, ...runs]);
    [runs, typedLabel] = [[], []];
    return node;
  }

  /** Where a paragraph goes: into a nested table's cell, an outermost table's cell, or the story. */
  function holderAt(depth: number): XmlNode[] {
    return depth > 1 ? nestedRow(depth).cell : depth === 1 ? cell : nodes;
  }

  function nestedRow(depth: number): OpenRow {
    const open = nested.get(depth) ?? { cell: [], cells: [] };
    nested.set(depth, open);
    return open;
  }

  function endNestedRow(depth: number): void {
    const { cell: rest, cells } = nestedRow(depth);
    nested.delete(depth);
    appendRow(holderAt(depth - 1), rest.length > 0 ? [...cells, rest] : cells, [], false);
  }

  /** Some programs never end a nested row, and its text must not be lost for that. */
  function endNestedRows(): void {
    for (let depth = MAX_TABLE_DEPTH; depth > 1; depth -= 1) {
      if (nested.has(depth)) endNestedRow(depth);
    }
  }

  function obey({ word, value = 1 }: Control, format: Format): void {
    if (word === 'plain') format.run = {};
    else if (word === 'pard') format.paragraph = {};
    else if (/^(s|outlinelevel|ls|ilvl|intbl|itap)$/.test(word)) {
      format.paragraph = { ...format.paragraph, [word]: value };
    } else if (/^(par|sect)$/.test(word) && !format.run.deleted && !format.run.vanish) {
      holderAt(tableDepth(format)).push(endParagraph(format));
    } else if (word === 'nestcell') {
      const open = nestedRow(Math.max(2, tableDepth(format)));
      open.cells.push([...open.cell.splice(0), endParagraph(format)]);
    } else if (word === 'cell') {
      endNestedRows();
      row.push([...cell, endParagraph(format)]);
      cell = [];
    } else if (word === 'row') {
      appendRow(nodes, row, shapes, isHeader);
      row = [];
    } else if (word === 'trowd') [shapes, isHeader] = [[], false];
    else if (word === 'trhdr') isHeader = true;
    else if (word === 'clmrg' || word === 'clvmrg') merge = word;
    else if (word === 'cellx') {
      shapes.push({
        right: value,
        isMergedLeft: merge === 'clmrg',
        isMergedUp: merge === 'clvmrg',
      });
      merge = '';
    }
  }

  /** The one element that a group stands for, if it is not simply more of the text. */
  function embedded(group: Group, name: string): XmlNode | undefined {
    const contents = group.slice(
      group.findIndex((token) => isControl(token) && token.word === name) + 1,
    );
    if (name === 'field') return fieldElement(group);
    if (name === 'pict') return pictureElement(String(source.pictures.push(group) - 1));
    if (name === 'shptxt')
      return element('drawing', [element('txbxContent', readStory(contents, source))]);
    if (name === 'footnote') {
      const paragraphs = readStory(contents, source);
      const attributes = { id: String(source.notes.length) };
      source.notes.push(element('footnote', paragraphs, attributes));
      return element('footnoteReference', [], attributes);
    }
    const program = name === 'object' ? ownText(findGroups(group, 'objclass')[0]).trim() : '';
    return program.startsWith('Equation') ? embeddedObject(program) : undefined;
  }

  function visitGroup(group: Group, format: Format): void {
    const name = nameOf(group);
    const isStarred = isControl(group[0]) && group[0].word === '*';
    if (name === 'nesttableprops') return endNestedRow(Math.max(2, ...nested.keys()));
    if (NOT_CONTENT.test(name) || (isStarred && !STARRED_CONTENT.test(name))) return;
    const node = embedded(group, name);
    const before = runs.length;
    if (node) {
      if (!format.run.deleted) runs.push(toRun(node, format.run));
    } else if (name === 'mmath') runs.push(...equationElements(group));
    else visit(group, { ...format });
    if (name === 'listtext' || name === 'pntext') typedLabel = runs.splice(before);
  }

  function visit(group: Group, format: Format): void {
    for (const token of group) {
      if (Array.isArray(token)) visitGroup(token, format);
      else if (isControl(token)) {
        const change = runChange(token, source);
        if (change) format.run = { ...format.run, ...change };
        else obey(token, format);
      } else if (!format.run.deleted)
        runs.push(toRun({ ...element('t'), text: token }, format.run));
    }
  }

  const format: Format = { run: {}, paragraph: {} };
  visit(story, format);
  endNestedRows();
  return [...nodes, ...row.flat(), ...cell, ...(runs.length > 0 ? [endParagraph(format)] : [])];
}

function allText(group: Group | undefined): string {
  return (group ?? [])
    .map((token) => (Array.isArray(token) ? allText(token) : ownText([token])))
    .join('');
}

/** What a field with no result stands for: a formula, or a character from Insert > Symbol. */
function fieldElement(field: Group): XmlNode | undefined {
  const instruction = allText(findGroups(field, 'fldinst')[0]);
  if (isFormulaField(instruction)) return embeddedObject('Equation');
  const [, code, font = ''] = /SYMBOL (\d+)[^"]*"([^"]+)"/.exec(instruction) ?? [];
  return code ? element('sym', [], { font, char: Number(code).toString(16) }) : undefined;
}

export function readRtf(bytes: Uint8Array, options: ReadOptions): Content {
  const document = parseRtf(bytes);
  const numbering = readLists(document);
  const source: Source = {
    fonts: readFontTable(document),
    colours: readColourTable(document),
    listIds: new Set(findAll(numbering, 'num').map(({ attributes }) => attributes.numId)),
    pictures: [],
    notes: [],
  };
  const body = element('body', readStory(document, source));
  const pictureSpan = pictureSpans(options);
  return wordContent(
    {
      body,
      styles: readStyleNames(document),
      numbering,
      footnotes: element('footnotes', source.notes),
    },
    (id) =>
      pictureSpan(() =>
        Buffer.from(ownText(source.pictures[Number(id)]).replace(/\s/g, ''), 'hex'),
      ),
  );
}
