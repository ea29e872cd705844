import { describe, expect, it } from 'vitest';
import { bullet, documentOf, heading } from '../../../../tests/support/exam-writing';
import { read } from '../../../../tests/support/files/read';
import { findDefinitions } from './definitions';
import { readProse } from './prose';

const definedIn = (...pages: Parameters<typeof documentOf>[0]) =>
  findDefinitions(readProse(documentOf(pages))).map(
    ({ term, description }) => `${term} = ${description}`,
  );

describe('findDefinitions', () => {
  it('finds a definition in each of its usual wordings', () => {
    const found = definedIn([
      'A levee is a raised bank that lines a river (see Figure 2).',
      'However, salinity refers to the amount of salt in water [4].',
      'The point where two streams join is called a confluence.',
      'Geographers use the term relief to describe the shape of the land.',
      'A perennial stream is one that flows all year.',
      'A flood occurs when a river overtops its banks.',
      'A floodplain is the flat land that is covered when the river overflows.',
      'A spit is a ridge of sand that juts out to sea, and a bar is a ridge that closes a bay.',
    ]);
    expect(found).toEqual([
      'levee = a raised bank that lines a river',
      'Salinity = the amount of salt in water',
      'confluence = the point where two streams join',
      'relief = the shape of the land',
      'perennial stream = a stream that flows all year',
      'flood = when a river overtops its banks',
      'floodplain = the flat land that is covered when the river overflows',
      'spit = a ridge of sand that juts out to sea',
      'bar = a ridge that closes a bay',
    ]);
  });

  it('finds what follows a bold term, and not the example that brings it in', async () => {
    const document = await read(
      [
        'The mud in the photo was an **alluvial deposit** (AD): a layer of sediment that a river leaves behind.',
        'Farmers fear **salinisation**, or the build-up of salt in irrigated soil.',
        'In **abrasion**, pebbles grind away the bed of a stream.',
        'According to the **law of superposition**, lower strata are older than upper strata.',
        'Cliffs undergo **weathering**, in which rock breaks down where it stands.',
        'The landform that a river builds at its mouth is the **delta**.',
      ].join('\n\n'),
    );
    expect(
      findDefinitions(readProse(document)).map(
        ({ term, description }) => `${term} = ${description}`,
      ),
    ).toEqual([
      'alluvial deposit = a layer of sediment that a river leaves behind',
      'salinisation = the build-up of salt in irrigated soil',
      'abrasion = when pebbles grind away the bed of a stream',
      'law of superposition = the idea that lower strata are older than upper strata',
      'weathering = when rock breaks down where it stands',
      'delta = the landform that a river builds at its mouth',
    ]);
  });

  it('finds what a theory holds, and what a measure tells', async () => {
    const document = await read(
      [
        '**Drift theory** states that the continents were once joined.',
        'He founded **uniformitarianism**, which holds that past landscapes formed as present ones do.',
        'He taught **persistence**, which is the idea that even if a river dries, its bed stays a hazard.',
        'How steep a stream runs over a set distance is its **gradient**.',
      ].join('\n\n'),
    );
    expect(
      findDefinitions(readProse(document)).map(
        ({ term, description }) => `${term} = ${description}`,
      ),
    ).toEqual([
      'Drift theory = the idea that the continents were once joined',
      'uniformitarianism = the idea that past landscapes formed as present ones do',
      'persistence = the idea that even if a river dries, its bed stays a hazard',
      'gradient = how steep a stream runs over a set distance',
    ]);
  });

  it('takes no remark, example or label for a definition', () => {
    const found = definedIn([
      'The result is a wide valley with steep sides.',
      'Erosion is a very important process.',
      'For example, the Nile is a river that flows north.',
      'A dyke is lined with a layer of a clay called puddle.',
      'The longest river is the stream that drains the southern plateau.',
      'The flood was the climax of several weeks of rain.',
      'Note: bring boots to the field trip.',
      'Storms hit the cape, a shore so thick with wrecks that it became known as the iron coast.',
      'The clerk wrote a letter that became known as the Harbour Petition.',
    ]);
    expect(found).toEqual([]);
  });

  it('reads glossary entries and outlines', () => {
    const found = definedIn([
      'Scree: loose rock at the foot of a cliff',
      'Loess – fine silt laid down by the wind',
      heading('Moraine'),
      bullet('A ridge of debris left by a glacier'),
    ]);
    expect(found).toEqual([
      'Scree = loose rock at the foot of a cliff',
      'Loess = fine silt laid down by the wind',
      'Moraine = A ridge of debris left by a glacier',
    ]);
  });

  it('gives a heading no definition that belongs to another term', () => {
    const found = definedIn([
      heading('Dams'),
      'Walls that engineers build to hold back the sea are called dykes.',
    ]);
    expect(found).toEqual(['dykes = walls that engineers build to hold back the sea']);
  });

  it('joins a sentence that a page break cuts', () => {
    expect(definedIn(['A tarn is a small lake that fills a hollow'], ['left by ice.'])).toEqual([
      'tarn = a small lake that fills a hollow left by ice',
    ]);
  });
});
