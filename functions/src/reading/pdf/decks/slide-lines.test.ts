import { describe, expect, it } from 'vitest';
import { drawPdf, type DrawnText } from '../../../../../tests/support/files/pdf';
import { read } from '../../../../../tests/support/files/read';
import { line, SLIDE_SIZE, slideBody } from '../../../../../tests/support/files/slide-pdf';

const bold = (text: string, y: number, x: number, size = 18) =>
  line(text, y, x, size, 'Helvetica-Bold');

describe('lines that belong together', () => {
  it('are the parts of an address that TeX broke after its signs', async () => {
    const texts = [
      line('• The tables are at', 130),
      ...['https:', '//example.org/tides?port=', 'dover'].map((text, at) =>
        line(text, 152 + 22 * at, 72, 18, 'Courier'),
      ),
    ];
    expect(await slideBody({ texts })).toEqual([
      'The tables are at https://example.org/tides?port=dover',
    ]);
  });

  it('are a sentence and the letter that ends it', async () => {
    const start = 'The water that leaves basin A on every falling tide comes to rest in basin';
    const texts = [line(`• ${start}`, 130), line('B.', 152, 72)];
    expect(await slideBody({ texts })).toEqual([`${start} B.`]);
  });

  it('are a sum and its further terms', async () => {
    const texts = [line('4.1 - 0.7*(9) + 0.5*(3)', 130), line('+1.4*(2) + 2.7*(1)', 152)];
    expect(await slideBody({ texts })).toEqual(['4.1 - 0.7*(9) + 0.5*(3) +1.4*(2) + 2.7*(1)']);
  });

  it('are a sign and the step of a derivation that it opens', async () => {
    const texts = ['2(a + b)', '2a + 2b'].flatMap((text, at) => [
      line('=', 130 + 40 * at, 200),
      line(text, 130 + 40 * at, 235),
    ]);
    expect(await slideBody({ texts })).toEqual(['= 2(a + b)', '= 2a + 2b']);
  });

  it('are a text and the large bullet that is drawn after it', async () => {
    const texts = [
      line('·', 136, 60, 40),
      line('Sand moves along the shore', 130, 90),
      line('Mud settles in the bay', 170, 90),
      line('·', 176, 60, 40),
    ];
    expect(await slideBody({ texts })).toEqual([
      'Sand moves along the shore',
      'Mud settles in the bay',
    ]);
  });

  it('are an item and the equation that was drawn beside it last', async () => {
    const items = ['Speed', 'Period', 'Height'].map((text, at) => line(`• ${text}`, 130 + 30 * at));
    const texts = [...items, line('v = d/t', 130, 400), line('T = 1/f', 160, 400)];
    expect(await slideBody({ texts })).toEqual(['Speed', 'v = d/t', 'Period', 'T = 1/f', 'Height']);
  });
});

describe('lines that stay apart', () => {
  it('are two entries with like labels', async () => {
    const entries = [
      'spring tides: the sun and the moon pull along one line so the range grows ',
      'neap tides: the sun and the moon pull at right angles so the range shrinks',
    ];
    const texts = entries.map((text, at) => line(text, 130 + 22 * at));
    expect(await slideBody({ texts })).toEqual(entries.map((text) => text.trim()));
  });

  it('are an address and the sentence after it', async () => {
    const start = 'The tables for every port are at https://example.org/all/tides/';
    const texts = [line(`• ${start}`, 130), line('Print them before you sail', 152, 72)];
    expect(await slideBody({ texts })).toEqual([`${start} Print them before you sail`]);
  });

  it('are names with their values', async () => {
    const entries = ['mean depth = d', 'tidal range = high - low', 'dry height = -1'];
    const texts = entries.map((text, at) => line(`${text} `, 130 + 22 * at));
    expect(await slideBody({ texts })).toEqual(entries);
  });

  it('are the fields of some JSON', async () => {
    const lines = ['{', '"port":"Dover",', '"range":6,', '"depth":11,', '}'];
    const texts = lines.map((text, at) => line(text, 130 + 22 * at));
    expect(await slideBody({ texts })).toEqual([lines.join('\n')]);
  });

  it('are the equations in one cell', async () => {
    const texts = [
      line('State equations', 130),
      line('h = a + b', 130, 300),
      line('k = a - b', 152, 300),
      line('Gauge equation', 180),
      line('y = h + k', 180, 300),
      line('Tide equation', 208),
      line('z = y + 1', 208, 300),
    ];
    expect((await slideBody({ texts }))[0]).toBe('State equations | h = a + b; k = a - b');
  });
});

describe('in a longer deck', () => {
  const NAMES = 'Bays Bars Caves Coves Dunes Reefs Spits Stacks Arches Cliffs Fjords Rias'.split(
    ' ',
  );
  const readDeck = async (onEach: (at: number) => DrawnText[], last: DrawnText[] = []) => {
    const slides = NAMES.map((name, at) => [
      line(name, 50, 40, 30),
      line(`• ${name} are shaped by the sea over many years`, 130),
      ...onEach(at),
    ]);
    return (await read(drawPdf([...slides, last].map((texts) => ({ size: SLIDE_SIZE, texts })))))
      .pages;
  };
  const asides = async (onEach: (at: number) => DrawnText[]) =>
    (await readDeck(onEach))[1]!.blocks
      .filter((block) => block.boilerplate)
      .map(({ text }) => text);
  const lastTitle = async (...texts: DrawnText[]) =>
    (await readDeck(() => [], texts)).at(-1)!.title;

  it('a stamp across every slide is set aside, however large', async () => {
    expect(await asides(() => [line('Review copy', 220, 300, 22)])).toEqual(['Review copy']);
  });

  it('a section’s name at the very foot is set aside, however large', async () => {
    const footer = (at: number) => (at < 4 ? [line('Rocky coasts', 396, 520, 26)] : []);
    expect(await asides(footer)).toEqual(['Rocky coasts']);
  });

  it('a bold heading is the title, above a larger sentence', async () => {
    const texts = [
      bold('Exercise 3', 24, 80, 20),
      line('Find the range of both tides', 105, 30, 22),
    ];
    expect(await lastTitle(...texts)).toBe('Exercise 3');
  });

  it('a web address is no title', async () => {
    expect(await lastTitle(line('https://example.org/tides', 330, 200, 24))).toBeUndefined();
  });

  it('the first line of an untitled slide is no title', async () => {
    const texts = [line('Still more striking', 100), line('• Tidal bores', 128, 72)];
    expect(await lastTitle(...texts)).toBeUndefined();
  });
});
