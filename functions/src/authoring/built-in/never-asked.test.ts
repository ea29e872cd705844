import { describe, expect, it } from 'vitest';
import { asked, keyOf, MORAINE, questionsOn } from '../../../../tests/support/built-in-questions';

describe('what is never asked', () => {
  it.each([
    [
      'a figure',
      'The **ionosphere** is the shaded region where radio waves bend back to the ground.',
    ],
    ['a doubled word', 'A **groyne** is a low wall that traps the the sand moving along a beach.'],
    ['a link to the last topic', 'A **berm** is a closely related ridge that storm waves build.'],
    [
      'two names as one',
      '- **Breakwater/ Harbour Mole**: A stone wall that shelters ships from ocean waves',
    ],
    [
      'a condition that a formula ends',
      'A tide with two equal peaks in every lunar day is called **semidiurnal** if',
    ],
    ['a quotation', '“Thunder is the anger of a god who lives above the clouds.”'],
    ['praise', 'A **sextant** is a very useful tool that sailors carry on long voyages.'],
    [
      'a description that fits many',
      'Luke Howard was a chemist and keen observer of English skies.',
    ],
    [
      'a remark under a label',
      '- Cost: Nobody has counted the lost ships yet\n- Risk: The crews are often tired at night',
    ],
    [
      'a field of a case',
      '- **Participants**: Harbour pilots from Dover and Calais with their crews',
    ],
    [
      'a sentence that carries a story on',
      'The next fifty years saw heavy ships crowd the northern sea route known as the **amber road**.',
    ],
    [
      'a list of merits',
      '## Advantages of dams\n\n- **Flood control**: A steady release of stored water through the wet season',
    ],
    [
      'a label that sums up a sentence',
      '**Harbour growth**\n\nTrade facilitates building along the northern quays.',
    ],
    [
      'a bold word in a sentence',
      '**Storm surges** show the power of wind over shallow coastal seas. Towns dread storm surges.',
    ],
    [
      'one meaning for two terms',
      '- **Ebb tide**: A regular movement of water along the coast\n- **Flood tide**: A regular movement of water along the coast',
    ],
    [
      'the next term of a list',
      'Ships use the **north channel**, the **south channel** (for deep ocean tankers), and the canal.',
    ],
    [
      'a place in a list',
      'The third stage is the slow settling of fine silt across the lake floor.',
    ],
    [
      'a mark on a chart',
      'A dashed line is a record of the highest water reached in spring floods.',
    ],
    [
      'a term with its owner',
      'A river’s competence is the size of the largest stone that moving water can carry.',
    ],
    [
      'a meaning that echoes its term',
      '- **Drifting sand**: Dry sand that drifts along open beaches',
    ],
    [
      'the teacher',
      '## About the instructor\n\nA **visiting fellow** is a scholar who teaches here for one winter term.',
    ],
    ['a numbered requirement', '- **Rule#4**: A signal that every pilot boat shows in thick fog'],
    [
      'the key to a formula',
      'where k is a number for the roughness of sand beds called the **drag factor**.',
    ],
    ['a chatty remark', 'A **seiche** is a curious variation on the ordinary lake wave.'],
    ['a passive', 'A rip current is triggered when waves pile water against a steep beach.'],
    [
      'a stressed denial',
      'The wet clay on the floor of an old harbour basin is **not drainable**.',
    ],
    ['a list of examples', '- **Port works**: Stone piers, floating cranes, covered grain stores'],
    ['a sum of words', '- **Estuary**: River water + sea water in one channel'],
    ['a story', 'A turning point was the great storm that wrecked the fishing fleet at Eyemouth.'],
    [
      'a list that is longer than its count',
      'Rivers carry their load in three main ways: rolling, suspension, saltation, and traction.',
    ],
    ['a worked example', '## Example\n\n**Sample**: a bucket of water drawn at Dover on Monday'],
    [
      'a line that is cut short',
      '- **Isobar**: a line on a chart that joins places\n\nwith one pressure',
    ],
    [
      'a table of figures',
      '| Harbour | Damage |\n|---|---|\n| Dover | 204 |\n| Hull | 310 |\n| Leith | 812 |\n| Poole | 45 |',
    ],
    ['an opening adverb', 'Today, the study of tides has become a branch of ocean physics.'],
    [
      'a view under a name',
      'Few sailors trusted Fowler at first. Fowler’s argument won in the end.\n\n- **Fowler**: A slow drift of warm water that melts polar ice',
    ],
    [
      'a label before its sentence',
      '**Poor drainage** - There is no channel between the low fields and their outer sea wall. Farmers dread **poor drainage**.',
    ],
    [
      'a name with an aside',
      '- **Wheelhouse**: Radar screens (with colour ranges for coastal pilots)',
    ],
    ['a line that trails off', '- A **hawser** is a thick rope that ties a ship to a quay, but...'],
    [
      'a hand-over to a formula',
      'The **hydraulic radius** of an open river channel is defined as follows.',
    ],
    [
      'a plan',
      'We will describe the commonest coastal landform, the **tombolo**, which joins islands to shores.',
    ],
    ['a numbered claim', '- **Proposition II**: A rule that ties wave speed to water depth'],
  ])('makes nothing of %s', async (_, text) => {
    expect((await questionsOn(`${MORAINE}\n\n## Notes\n\n${text}`)).map(keyOf)).toEqual([
      'terminal moraine',
    ]);
  });

  it('asks the definition of a term, and not what it is in one case', async () => {
    const questions = await questionsOn(
      'A **catchment** is the land that drains into one river.\n\nThe **catchment** is the forty square miles of wet moorland that lie west of Keswick town.',
    );
    expect(asked(questions).join()).toMatch(/drains into/);
  });

  it.each([
    '虽然堤坝是不能挡住所有洪水的建筑。',
    '修建费用是由下游各个村庄共同承担的。',
    '河口三角洲也是一种由泥沙堆积而成的地形。',
    '河水不断带走两岸的泥土，这种作用称为侵蚀。',
    '**小结：河流越长并不代表水量越大**',
    '- 修建1个水闸：在上游需要三十名工人工作半年\n- 修建2个码头：在下游需要五十名工人工作一年',
  ])('asks for the one Chinese term, and with no word of a list, beside “%s”', async (line) => {
    const text = `# 河流\n\n流量是指单位时间内通过河道断面的水的体积。\n\n${line}`;
    expect(asked(await questionsOn(text, 'short-answer'))).toEqual([
      '哪个术语符合这一描述？“单位时间内通过河道断面的水的体积” 流量',
    ]);
  });

  it('asks a term that its stem half spells out after one that it does not', async () => {
    const text = [
      'The **erosion zone** is the stretch of a valley where erosion cuts into bare rock.',
      'The **transfer zone** is the stretch where gravel moves downstream without settling.',
    ];
    const questions = await questionsOn(text.join('\n\n'), 'short-answer');
    expect(questions.toSorted((a, b) => b.rating! - a.rating!).map(keyOf)[0]).toBe('transfer zone');
  });

  it('shows no typo, but keeps a rare word', async () => {
    const keysWith = async (word: string) =>
      (await questionsOn(`${MORAINE}\n\nA **crevasse** is a deep crack that opens in ${word} ice.`))
        .map(keyOf)
        .sort();
    expect(await keysWith('temprature-weakened')).toEqual(['terminal moraine']);
    expect(await keysWith('polythermal')).toEqual(['crevasse', 'terminal moraine']);
  });

  it('takes no remark for a definition in Spanish either', async () => {
    const text = [
      '# El suelo',
      'El humus es una capa oscura que se forma con los restos de las plantas y de los animales.',
      'La arcilla es una de las materias más comunes en los campos de toda la región.',
      'Además el limo es un sedimento que los ríos dejan en las orillas del valle.',
      '- **Riego**: Los agricultores de la zona pueden usar el agua del río en verano',
    ];
    expect((await questionsOn(text.join('\n\n'))).map(keyOf)).toEqual(['humus']);
  });
});
