import { hasFiniteVerb } from './english/grammar';
import { canBe } from './english/lexicon';
import { pointsOutside } from './english/stands-alone';
import type { Tagger } from './english/tagger';
import { asRunningText, bulletsUnder } from './lists';
import type { Prose } from './prose';
import type { Sentence } from './sentences';
import { isGarbled, withoutStop, wordCount } from './text';

export interface Point {
  text: string;
  sentence: Sentence;
  /** Options must be built alike, or grammar would tell which list they come from. */
  shape: 'order' | 'predicate' | 'statement' | 'phrase';
}

/** Bullet points under a name for what they are, such as "advantages of wind power". */
export interface Listing {
  leadIn: Sentence;
  /** The plural noun, such as "advantages". */
  sort: string;
  /** The whole name, with no article. */
  name: string;
  points: Point[];
}

const SORTS = `advantages|benefits|strengths|disadvantages|drawbacks|weaknesses|limitations|risks
|problems|challenges|causes|effects|consequences|symptoms|signs|treatments|complications|functions
|roles|uses|applications|purposes|goals|properties|characteristics|features|qualities|principles
|rules|laws|requirements|assumptions|conditions|criteria|factors|reasons|sources|methods|techniques
|strategies|tips|guidelines|responsibilities|types|kinds|forms|components|elements|parts|examples
|determinants|measures|metrics`.replaceAll('\n', '');
const NAME = new RegExp(
  String.raw`^(?:(?:the|some|there are) )?(?<name>(?<before>(?:[\p{L}\d-]+ ){0,3}?)(?<sort>${SORTS})(?<of> (?:of|for|in) [\p{L}\d’' -]+?)?)(?: are| include)?$`,
  'iu',
);
const ONLY_COUNTS =
  /^(?:(?:\d|two|three|four|five|six|seven|main|major|key|common|other|more|important|typical|possible|potential) )*$/i;
const MIN_POINTS = 2;
const MAX_POINT_WORDS = 14;

function shapeOf(text: string, tag: Tagger): Point['shape'] {
  const tokens = tag(text.toLowerCase());
  const [first] = tokens;
  const opensWithVerb =
    first?.pos === 'VERB' ||
    first?.pos === 'AUX' ||
    (canBe(first?.lemma ?? '', 'verb') && tokens[1]?.pos === 'DET');
  if (!first || !opensWithVerb || /(?:ing|ed)$/.test(first.lower))
    return hasFiniteVerb(tokens) ? 'statement' : 'phrase';
  return /[^s]s$|^(?:can|may)$/.test(first.lower) ? 'predicate' : 'order';
}

function listingUnder(leadIn: Sentence, tag: Tagger, prose: Prose): Listing | null {
  const { heading } = leadIn.passage;
  const isHeading = leadIn.block.kind === 'heading';
  const said = withoutStop(isHeading ? heading : leadIn.text);
  const isFollowedByBullets = prose.sentences[leadIn.index + 1]?.block.kind === 'list-item';
  const {
    name,
    before = '',
    sort,
    of,
  } = (said.length < 90 && isFollowedByBullets && NAME.exec(said)?.groups) || {};
  if (!name || !sort || hasFiniteVerb(tag(before + sort))) return null;
  // A bare "Advantages" are those of the slide's title.
  const isBare = !of && ONLY_COUNTS.test(before);
  if (
    isBare &&
    (isHeading ||
      wordCount(heading) > 5 ||
      /[?:]|\b(?:vs|and)\b|^$/i.test(heading) ||
      NAME.test(heading))
  )
    return null;
  const points = bulletsUnder(leadIn, prose)
    .map((sentence) => ({ sentence, text: withoutStop(sentence.text) }))
    .filter(
      ({ text }) =>
        wordCount(text) <= MAX_POINT_WORDS &&
        !/[?:…]|\.\.\./.test(text) &&
        !pointsOutside(text) &&
        !isGarbled(text),
    )
    .map((point) => ({ ...point, shape: shapeOf(point.text, tag) }));
  if (points.length < MIN_POINTS) return null;
  const shown = asRunningText(name, leadIn);
  return {
    leadIn,
    sort: sort.toLowerCase(),
    name: isBare ? `${shown} of “${heading}”` : shown,
    points,
  };
}

/** English only. */
export function findListings(prose: Prose): Listing[] {
  const { tag, sentences } = prose;
  return tag ? sentences.flatMap((leadIn) => listingUnder(leadIn, tag, prose) ?? []) : [];
}
