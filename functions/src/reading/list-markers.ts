export interface Marker {
  /** Characters to take off the line, spaces included. */
  length: number;
  /** Absent for a bullet. A tick box counts as a label, since it may be a paper's key. */
  label?: string;
}

const BULLET =
  /^\s*(?:[•◦▪▫■□●○◆◇❖➢➤►▶▸▷‣⁃❒❑❍❏❐◻◼◽◾⚫⚪◉⦿◈➣⮚✴✳✱✲❋❉・･\p{Co}]\s*|[-–—―‒‐*·∙∗]\s+(?!·))/u;
const LABEL =
  /^\s*(\((?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)(?=\s|$)|(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)](?=\s|$)|\d{1,2}\.-(?=\s)|（[\dA-Za-z]{1,2}）|(?:\d{1,3}|[A-H])[、．](?!\d)|[☐☑☒✓✔✅]\ufe0f?)\s*/u;

/** The bullet, number or letter that was typed at the start of a line. */
export function findMarker(line: string): Marker | null {
  const label = LABEL.exec(line);
  if (label) return { length: label[0].length, label: label[1] };
  const bullet = BULLET.exec(line);
  return bullet && { length: bullet[0].length };
}

const ROMAN: [number, string][] = [
  [1000, 'm'],
  [900, 'cm'],
  [500, 'd'],
  [400, 'cd'],
  [100, 'c'],
  [90, 'xc'],
  [50, 'l'],
  [40, 'xl'],
  [10, 'x'],
  [9, 'ix'],
  [5, 'v'],
  [4, 'iv'],
  [1, 'i'],
];

function roman(value: number): string {
  const step = ROMAN.find(([worth]) => worth <= value);
  return step ? step[1] + roman(value - step[0]) : '';
}

/** Office goes on from z with aa, bb, cc. */
function letters(value: number): string {
  return String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
}

/** A list counter in one of Word's number formats. Unknown formats count in digits. */
export function formatCounter(value: number, format: string): string {
  if (format === 'none') return '';
  if (value < 1 || value > 3999) return String(value);
  if (format === 'decimalZero') return String(value).padStart(2, '0');
  const text = /Letter$/.test(format) ? letters(value) : /Roman$/.test(format) ? roman(value) : '';
  return (format.startsWith('upper') ? text.toUpperCase() : text) || String(value);
}

/** Whether a text is a bullet or an item's number, and nothing more. */
export function isMarker(text: string): boolean {
  return findMarker(`${text} `)?.length === text.length + 1;
}
