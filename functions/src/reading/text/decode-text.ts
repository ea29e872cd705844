import { stripVTControlCharacters } from 'node:util';
import { unsupportedFile } from '../refusals';

/** What Windows-1252 puts at 0x80-0x9F. Some Node versions decode that range as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decodeWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, spaces and Latin letters leave a zero in every other byte.
  const head = bytes.subarray(0, 4096);
  const zeros = (side: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) < Math.max(2, head.length / 25)) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  // One stray byte must not turn every accent of a UTF-8 file into two wrong letters.
  const invalid = utf8.match(/\ufffd/g)?.length ?? 0;
  const valid = utf8.match(/[\x80-\ufffc]/g)?.length ?? 0;
  return invalid <= valid ? utf8 : decodeWindows1252(bytes);
}

/** UTF-8, UTF-16 or Windows-1252, with every kind of line end made "\n". */
export function decodeText(bytes: Uint8Array): string {
  // Colour codes come along with text that was copied from a terminal.
  const text = stripVTControlCharacters(decode(bytes)).replace(/\r+\n|[\r\f\v\u2028\u2029]/g, '\n');
  const controls = /[^\P{Cc}\n\t]|[\p{Co}\ufffd\ufeff]/gu;
  const head = text.slice(0, 4096);
  if ((head.match(controls)?.length ?? 0) > Math.max(2, head.length / 25)) throw unsupportedFile();
  // Words made of accented letters alone are another alphabet or Chinese, in a legacy encoding.
  if ((head.match(/[\xa1-\xff]{4,}/g)?.join('').length ?? 0) > head.length / 4) {
    throw unsupportedFile('in an unknown text encoding', 'Save it as UTF-8 and upload it again.');
  }
  return text.replace(controls, '').replaceAll('\u00a0', ' ').normalize('NFC');
}
