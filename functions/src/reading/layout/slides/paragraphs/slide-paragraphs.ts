import { findMarker } from '../../../list-markers';
import {
  joinedText,
  leftEdge,
  rightEdge,
  stretches,
  type Group,
  type Line,
  type PageLayout,
} from '../../geometry';
import { dropBetween, isNextLine } from '../../next-line';
import { endsEarly, SENTENCE_END, type Typography } from '../../paragraphs';
import { continuesAddress } from '../../wrapped-lines';
import { areInTwoHolders } from '../order/holders';
import {
  areCentred,
  changesColour,
  changesType,
  fillsColumn,
  hadRoom,
  isEndedByAuthor,
  isFull,
  keepsStep,
  OPENS_SENTENCE,
  type TextBox,
} from './line-measures';
import { isTaggedWrap, shareParagraph } from './tagged-paragraphs';
import { fillsToStop } from './filled-lines';
import { areTwoEntries, goesOnSum, isSetOff } from './displayed-lines';
import { continuesLabel, fillsHolder } from './wrapped-labels';
import { isUnspacedWrap } from './unspaced-wraps';
import { PROGRAM_LINE, withListingsMarked } from './listings';

// Distances are in ems.
/** Wrapped lines are no further apart, except in a double-spaced list. */
const MAX_WRAP_DROP = 1.95;
const MAX_SINGLE_SPACING = 1.5;
/** An author who presses Enter in mid-sentence leaves no such gap. */
const MIN_PARAGRAPH_DROP = 1.75;
const MAX_DOUBLE_SPACING = 2.45;
const MAX_DROP_AT_SPACE = 2.7;
/** The text of a list item starts no further from its bullet. */
const MAX_HANG = 3;
/** A line this long that nothing in its box outreaches has probably been wrapped. */
const LONG_LINE_CHARACTERS = 40;
/** A line that ends like this has more to say. */
const UNFINISHED =
  /(?:[,，、=+×−/&–-]|\([^)]*|\b(?:e\.g\.|i\.e\.|vs\.|an?|the|of|to|in|into|on|for|and|or|with|by|from|as|at|is|are|be|that|which|than|between|its|their|our|your|if|when|whether|where|while|because|but|whose|de|la|le|et|y|der|die|und|el|los|las|del|en|con|por|para|que|una|em|uma|da|dos|das|les|des|du|une|pour|dans|mit|von))$/;
const STARTS_SMALL = /^(?!\S+@|https?:|www\.)(?:[„“"‘'«]?\p{Ll}|\()/u;
const SMALL_WORD = /^(?:a )?\p{Ll}{2,}(?:[,.:)]?$|,? )/u;
/** As in "Note: …" or "Q: …". */
const STARTS_WITH_LABEL = /^(?:[^.,:]{1,15}|\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+): /u;
/** Two words in a row, which a formula or a command seldom has. */
const WORDS = /(?:^| )\p{L}{2,},? \p{L}{3,}(?:[ ,.]|$)/u;
const ABBREVIATION = /(?:\b(?:\p{L}\.){2,}|\b(?:vs|cf|al)\.)$/u;
const SHORT_RULE = /^[_—–=-]{4,}$/;
const DEFINITION = /^\S{1,8} = /;
/** As in the list of a formula's symbols. */
const ENTRY = /^\S{1,8}(?::| ?=) ?\S/;
const OPENS_WITH_EQUATION = /^\p{L}(?:\P{L}\S{0,6})?(?: [+−×-] \S{1,8})* [=≤≥] /u;
const QUERY = /^\S+ (?:select|create|update|delete|insert) /;
const QUERY_CLAUSE = /^(?:select|from|where|group by|order by|having|set|values) /;
const FOOTNOTE_MARK = /^[⁰¹²³⁴-⁹†‡]/;

/** For a line that follows one which neither ends a sentence nor plainly goes on, outside a list. */
function continuesText(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  const isInStep = keepsStep(line, soFar) && STARTS_SMALL.test(last.text) && WORDS.test(last.text);
  const isTight = isInStep || dropBetween(last, line) < box.tightDrop;
  const full = isFull(last, line, box);
  // The longest line of a narrow box cannot be seen to be full, nor can a label's.
  const couldBeFull = !endsEarly(last, line, rightEdge(box.lines));
  const isAligned = Math.abs(line.left - last.left) < 0.3 * line.size || areCentred(last, line);
  const startsSmall = STARTS_SMALL.test(line.text);
  if (changesType(last, line) && !startsSmall) return false;
  const isNear = dropBetween(last, line) < MAX_SINGLE_SPACING;
  // Charts space the lines of their small labels widely, and diagrams those of two words.
  const areWords =
    box.lines.length === 2 && [last, line].every(({ text }) => /^\p{L}\p{Ll}+$/u.test(text));
  const isLabelSpacing =
    isTight ||
    (isNear && line.size < box.slideWidth / 50) ||
    (areWords && dropBetween(last, line) < 1.05 * MAX_SINGLE_SPACING);
  if (isLabelSpacing && continuesLabel(line, last, soFar, box) && !hadRoom(last, line, box))
    return true;
  if (!startsSmall && isEndedByAuthor(last, box)) return false;
  // A variable is small wherever it stands.
  if (!couldBeFull && OPENS_WITH_EQUATION.test(line.text)) return false;
  if (startsSmall) {
    const hasSpace = last.text.includes(' ') || (box.spacesShowWraps && last.endsInSpace === true);
    const inSentence = /^[„“"‘«]?\p{Lu}/u.test(soFar[0]?.text ?? '') && hasSpace && isAligned;
    return couldBeFull ? isTight || full || (inSentence && isNear) : isTight && inSentence;
  }
  if (OPENS_SENTENCE.test(line.text) && /^\S+ \p{Ll}/u.test(line.text)) return false;
  // A script without capitals does not show where a sentence starts.
  const isLong = last.right - last.left > 0.6 * box.slideWidth;
  if (/^\p{Lo}/u.test(line.text) && isTight && isAligned && full && isLong) return true;
  const next = box.lines[box.lines.indexOf(line) + 1];
  // A narrow paragraph shows its own width, and may be wrapped before a name.
  const isMidParagraph = soFar.length > 2 && STARTS_SMALL.test(last.text) && isTight && isAligned;
  const fills = areCentred(last, line) || !endsEarly(last, line, rightEdge(soFar));
  const goesOn = STARTS_SMALL.test(next?.text ?? '') || /[.!?]$/.test(line.text);
  if (isMidParagraph && fills && goesOn && !OPENS_SENTENCE.test(line.text)) return true;
  // Centred lines, such as an author's name and address, are seldom wrapped sentences.
  if (areCentred(last, line) && !/[.!?]$/.test(line.text) && !STARTS_SMALL.test(next?.text ?? ''))
    return false;
  // Capitals may start the lines of a list without bullets, but those do not end as a sentence does.
  const isProse =
    soFar.length > 1 || /[.!?]$|[.,] /.test(line.text) || /^\(?\p{Ll}/u.test(next?.text ?? '');
  // A sentence that runs across the whole slide may be wrapped before a name.
  const crossesSlide =
    last.right - last.left > 0.7 * box.slideWidth && /(?: \p{Ll}+){3}$/u.test(last.text);
  if (isTight && full && isAligned && crossesSlide && !OPENS_SENTENCE.test(line.text)) return true;
  const isRemainder = line.text.length < last.text.length / 2;
  const isWrapped = full || (couldBeFull && isAligned && last.text.length > LONG_LINE_CHARACTERS);
  return isTight && isWrapped && last.text.length > 25 && (isProse || isRemainder);
}

function isEquation({ text }: Line): boolean {
  return /\S ?[=≤≥≠≈] ?\S|\S [<>] \S/.test(text) && !WORDS.test(text);
}

/** Equations, and lines of a program that change their indent, are not wrapped as sentences are. */
function standsApart(line: Line, last: Line): boolean {
  if (DEFINITION.test(line.text) && /^(?:\S+: +)?\S{1,8} = /.test(last.text)) return true;
  if (WORDS.test(line.text)) return false;
  const isFlush = Math.abs(line.left - last.left) < 0.3 * line.size;
  if (isEquation(line)) return isEquation(last) || !isFlush;
  const isAligned = isFlush || areCentred(last, line) || Math.abs(line.right - last.right) < 2;
  return !isAligned && !WORDS.test(last.text) && STARTS_SMALL.test(last.text);
}

/** A list without bullets may end each of its entries with a semicolon. */
function endsEntry(line: Line, { lines }: TextBox): boolean {
  return line.text.endsWith(';') && lines.filter(({ text }) => text.endsWith(';')).length > 2;
}

/** Whether a dash or a number in mid-sentence has come to stand at the start of a line. */
function isWrappedMarker(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  const isUnderLast = Math.abs(line.left - last.left) < 1 && line.size === last.size;
  const isLetter = /^\(?\p{L}[.)] /u.test(line.text) && !findMarker(soFar[0]?.text ?? '');
  const goesOn =
    /\p{L}$/u.test(last.text) && (UNFINISHED.test(last.text) || shareParagraph(line, last));
  if (isLetter && isUnderLast && goesOn && !endsEarly(last, line, rightEdge(box.lines)))
    return true;
  // A number or a letter that ends an item's sentence has no text after it, as a label would.
  const isUnderItem =
    findMarker(soFar[0]?.text ?? '') !== null && line.left > (soFar[0]?.left ?? 0) + 1;
  if (/^(?:\d+|\p{L})\.$/u.test(line.text) && isUnderItem && /\p{L}$/u.test(last.text))
    return isFull(last, line, box);
  const alike = box.lines.filter(
    ({ text, left }) => text[0] === line.text[0] && Math.abs(left - line.left) < 1,
  );
  const startsEnumeration = /^\(1\) \p{Ll}.* \(2\) /u.test(line.text);
  const isMidSentence =
    startsEnumeration ||
    (/^(?:[–—-]|\(\d\)) [\p{Ll}\p{Lo}]/u.test(line.text) && !SENTENCE_END.test(last.text));
  return (
    ((soFar.length > 1 && isUnderLast) || startsEnumeration || line.text.startsWith('—')) &&
    isMidSentence &&
    alike.length === 1 &&
    isFull(last, line, box)
  );
}

/** Whether a line ends in the space at which it was wrapped, and not in one that its author left. */
function isWrappedAtSpace(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  if (!box.spacesShowWraps || !last.endsInSpace || findMarker(line.text)) return false;
  const [first = last] = soFar;
  const indent = (line.left - last.left) / line.size;
  const hangs =
    last === first && findMarker(first.text) !== null && indent > 0 && indent < MAX_HANG;
  const isCentred = areCentred(last, line);
  const isAligned =
    Math.abs(indent) < 0.1 || hangs || isCentred || Math.abs(line.right - last.right) < 1;
  const drop = dropBetween(last, line);
  const mayBeSpaced = hangs || (STARTS_SMALL.test(line.text) && isFull(last, line, box));
  const isNear = drop < (mayBeSpaced ? MAX_DOUBLE_SPACING : box.tightDrop);
  if (isEquation(last) && isEquation(line)) return false;
  if (!isAligned || !isNear || Math.abs(line.size / last.size - 1) > 0.35) return false;
  if (changesType(last, line) && /^\p{Lu}\p{Ll}/u.test(line.text) && !UNFINISHED.test(last.text))
    return false;
  const prose = box.lines.filter((other) => !other.code && !other.cells).concat(line);
  const margin = rightEdge(prose) + (isCentred ? last.left - leftEdge(prose) : 0);
  // An author's space is likeliest after a sentence, so there the line must be seen to be full.
  if (SENTENCE_END.test(last.text)) return isFull(last, line, box);
  return !endsEarly(last, line, margin);
}

/** Whether a line is indented as the rest of a paragraph whose first line hangs out, as in a list of references. */
function hangsAlike(line: Line, { lines }: TextBox): boolean {
  return lines.some(({ left, text }) => Math.abs(left - line.left) < 1 && STARTS_SMALL.test(text));
}

/** Whether words start anew right under an item's text, as the parts of a reference do. */
function isUnderItemText(line: Line, first: Line, last: Line): boolean {
  const indent = (line.left - first.left) / line.size;
  const isNear = dropBetween(last, line) < MAX_SINGLE_SPACING && line.size === first.size;
  return (
    isNear &&
    indent > 0.7 &&
    indent < 2 &&
    shareParagraph(line, last) !== false &&
    !isEquation(line)
  );
}

/** Whether a sentence breaks off after a word and goes on with a small one, where a wrapped line would start. */
function runsOn(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  const [first = last] = soFar;
  const isMidSentence =
    WORDS.test(last.text) && /\p{L},?$/u.test(last.text) && SMALL_WORD.test(line.text);
  if (!isMidSentence || line.code || Math.abs(line.size / last.size - 1) > 0.3) return false;
  const indent = (line.left - last.left) / line.size;
  const isFlush = Math.abs(indent) < 0.1;
  const hangs = last === first && indent > 0.3 && indent < MAX_HANG;
  const drop = dropBetween(last, line);
  const isPhrase = last.text.split(' ').length > 3;
  const isAligned = isFlush || hangs || areCentred(last, line);
  if (isPhrase && last.endsInSpace && box.spacesShowWraps && isAligned)
    return drop < MAX_DROP_AT_SPACE;
  // An author who breaks a sentence by hand may indent its rest further, or not at all.
  const isBrokenByHand = isPhrase && drop < MAX_SINGLE_SPACING && !changesType(last, line);
  if (findMarker(first.text))
    return (
      (hangs && drop < MAX_WRAP_DROP) || (isBrokenByHand && indent > -0.1 && indent < 2 * MAX_HANG)
    );
  if (isBrokenByHand && isFlush && /^\p{Lu}\p{Ll}/u.test(first.text)) return true;
  const isLong = last.text.length > LONG_LINE_CHARACTERS && isFull(last, line, box);
  return isLong && (hangs || isFlush) && drop < MAX_DOUBLE_SPACING;
}

/** Whether a line closes the quotation or the bracket that a line above it opened. */
function endsQuotation(line: Line, last: Line, soFar: Line[]): boolean {
  const before = joinedText(soFar);
  const closes =
    (/“[^”]*[^”.!?:]$/.test(before) && /^[^“]*”/.test(line.text)) ||
    (/ \(\p{L}+ [^()]*$/u.test(before) && /^[^(]*\)/.test(line.text) && !line.code);
  return closes && !findMarker(line.text) && isNextLine(line, last);
}

/** Tags also start a paragraph where the author pressed Enter in mid-sentence, or within a label. */
function startsTaggedParagraph(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  if (shareParagraph(line, last) !== false) return false;
  const isEntry = ENTRY.test(line.text);
  if (isEntry && !/\p{L}$/u.test(last.text)) return true;
  const goesOn =
    UNFINISHED.test(last.text) ||
    /^[(=\p{Lo}]/u.test(line.text) ||
    endsQuotation(line, last, soFar) ||
    continuesLabel(line, last, soFar, box);
  if (goesOn) return false;
  if (isEndedByAuthor(last, box) && dropBetween(last, line) > MIN_PARAGRAPH_DROP) return true;
  if (!STARTS_SMALL.test(line.text))
    return SENTENCE_END.test(last.text) || !last.endsInSpace || !isFull(last, line, box);
  const isWordList = box.lines.length > 3 && [...soFar, line].every(({ text }) => !/ /.test(text));
  return isEntry || isWordList;
}

/** A line of code with more below it is no wrapped word of the heading above. */
function opensListing(line: Line, last: Line, { lines }: TextBox): boolean {
  return Boolean(line.code && !last.code && lines[lines.indexOf(line) + 1]?.code);
}

function continues(line: Line, last: Line, soFar: Line[], box: TextBox): boolean {
  const [first = last] = soFar;
  if (line.cells || last.cells) return false;
  if (first.code) return line.code === true;
  if (areInTwoHolders(line, last) || (!findMarker(first.text) && areTwoEntries(line, last)))
    return false;
  if (goesOnSum(line, last)) return true;
  if (isTaggedWrap(line, last, box) || fillsHolder(line, last, box)) return true;
  if (isNextLine(line, last) && line.size === last.size && continuesAddress(line.text, soFar))
    return true;
  if (isSetOff(line, last) || opensListing(line, last, box)) return false;
  // A paragraph that hangs under a bullet's text is still part of that item.
  if (!findMarker(first.text) && startsTaggedParagraph(line, last, soFar, box)) return false;
  const mayBeProse =
    !line.code || (findMarker(first.text) !== null && !SENTENCE_END.test(last.text));
  if (mayBeProse && isWrappedAtSpace(line, last, soFar, box)) return true;
  if (runsOn(line, last, soFar, box) || endsQuotation(line, last, soFar)) return true;
  if (isUnspacedWrap(line, last, soFar, box) || fillsToStop(line, last, soFar, box)) return true;
  const drop = dropBetween(last, line);
  const inItem = findMarker(first.text) !== null;
  const startsSmall = STARTS_SMALL.test(line.text);
  // Browsers set formulas larger than their sentence, so a line that is mostly formula is larger too.
  const maxSizeChange =
    startsSmall && (inItem ? /=/.test(line.text + last.text) : UNFINISHED.test(last.text))
      ? 0.3
      : 0.2;
  const isMidSentence =
    (inItem || UNFINISHED.test(last.text)) &&
    startsSmall &&
    !SENTENCE_END.test(last.text) &&
    (isFull(last, line, box) || keepsStep(line, soFar));
  const maxDrop = isMidSentence ? MAX_DOUBLE_SPACING : MAX_WRAP_DROP;
  if (drop > maxDrop || Math.abs(line.size / last.size - 1) > maxSizeChange) return false;
  const hangs = line.left > first.left + 0.3 * line.size;
  const isTight = drop < box.tightDrop;
  const full = isFull(last, line, box);
  const unfinished = UNFINISHED.test(last.text);
  const isAbbreviated = startsSmall && ABBREVIATION.test(last.text);
  const ended = SENTENCE_END.test(last.text) && !unfinished && !isAbbreviated;
  if (FOOTNOTE_MARK.test(first.text) && isTight) return !FOOTNOTE_MARK.test(line.text);
  if (findMarker(line.text)) return isTight && isWrappedMarker(line, last, soFar, box);
  if (SHORT_RULE.test(last.text) || SHORT_RULE.test(line.text)) return false;
  if (!inItem && (PROGRAM_LINE.test(last.text) || PROGRAM_LINE.test(line.text))) return false;
  const maxHang =
    isMidSentence && drop < MAX_WRAP_DROP && WORDS.test(line.text) ? 2 * MAX_HANG : MAX_HANG;
  const isUnderText = line.left < first.left + maxHang * line.size;
  if (inItem && !isUnderText && !areCentred(last, line) && !unfinished) return false;
  if (/^[→⇒⟶➔]/.test(line.text) && !(full && inItem)) return false;
  const endsSentence = line.spans.at(-1)?.mono === false && /\.$/.test(line.text);
  if (line.code) return !ended && hangs === inItem && (endsSentence || (full && isTight));
  if (soFar.length > 1 && inItem && line.left < last.left - line.size) return false;
  if (!inItem && !unfinished && (standsApart(line, last) || endsEntry(last, box))) return false;

  if (inItem && !hangs) {
    if (
      line.text.endsWith(':') &&
      !unfinished &&
      (changesColour(last, line) || isEndedByAuthor(last, box))
    )
      return false;
    const isWrapped =
      full ||
      soFar.length > 1 ||
      (unfinished && startsSmall && WORDS.test(line.text)) ||
      fillsColumn(last, line, box);
    return isTight && isWrapped && (startsSmall || unfinished) && !ended;
  }
  const isNewEntry =
    STARTS_WITH_LABEL.test(line.text) && (!startsSmall || STARTS_WITH_LABEL.test(last.text));
  if (!inItem && !unfinished && isNewEntry) return false;
  const isSubtitle = line.size < 0.94 * last.size && /^\p{Lu}/u.test(line.text) && !unfinished;
  if (inItem && isSubtitle && isEndedByAuthor(last, box)) return false;
  if (inItem && isTight && isUnderText) return true;
  const isIndented =
    !inItem && !startsSmall && line.left > last.left + line.size && !areCentred(last, line);
  if (inItem && isUnderItemText(line, first, last)) return true;
  if (ended && (isEndedByAuthor(last, box) || changesColour(last, line))) return false;
  if (ended)
    return (
      isTight &&
      full &&
      (!isIndented || hangsAlike(line, box)) &&
      (!last.text.endsWith(':') || (soFar.length > 1 && startsSmall))
    );
  if (unfinished) return isTight || full || startsSmall;
  if (!inItem) return continuesText(line, last, soFar, box);
  return startsSmall && (isMidSentence || full || !endsEarly(last, line, rightEdge(box.lines)));
}

/** Marks the lines of a list item that its author began anew although there was room. */
function withBreaks([first, ...rest]: Group, box: TextBox): Group {
  if (first.code || !findMarker(first.text)) return [first, ...rest];
  const marked = rest.map((line, index) => {
    const last = rest[index - 1] ?? first;
    const isClause = QUERY.test(first.text) && QUERY_CLAUSE.test(line.text);
    const startsSmall = STARTS_SMALL.test(line.text) && !DEFINITION.test(line.text) && !isClause;
    const goesOn = UNFINISHED.test(last.text) || (startsSmall && !/[:;]$/.test(last.text));
    // The longest line of a narrow box may have had room too.
    const isEntry =
      areTwoEntries(line, last) ||
      (DEFINITION.test(line.text) && DEFINITION.test(last.text)) ||
      (line.size < 0.95 * first.size && last.right < box.slideWidth / 2);
    const hasRoom =
      isEntry ||
      (shareParagraph(line, last) === false && !isFull(last, line, box)) ||
      endsEarly(last, line, rightEdge(box.lines));
    return {
      ...line,
      afterBreak: line.afterBreak ? !UNFINISHED.test(last.text) : !goesOn && hasRoom,
    };
  });
  return [first, ...marked];
}

/** Cuts a text box into bullets, paragraphs and listings. A table row is a group of its own. */
export function slideParagraphs(
  box: Line[],
  slide: PageLayout,
  typography: Typography,
  spacesShowWraps: boolean,
): Group[] {
  const textBox: TextBox = {
    lines: withListingsMarked(box, typography),
    slideWidth: slide.width,
    tightDrop: 1.14 * Math.max(1.2, typography.pitch),
    spacesShowWraps,
  };
  const groups = stretches(textBox.lines, (line, last, soFar) =>
    continues(line, last, soFar, textBox),
  );
  return groups.map((group) => withBreaks(group, textBox));
}
