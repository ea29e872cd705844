import { escapeRegExp, keyContains, phraseKey } from '../../words';
import { phrased, type Definition } from '../definition';
import type { Sentence } from '../sentences';
import { decapitalise, wordCount } from '../text';
import {
  breaksOff,
  headNoun,
  isNounPhrase,
  isTermShaped,
  tokensBetween,
  type Clause,
} from './grammar';
import { isTechnical, sensesOf } from './lexicon';
import { appositions, ASSERTS, SYMBOL } from './appositions';
import { isMereRemark } from './remarks';
import { carriesOn } from './stands-alone';
import type { Token } from './tagger';

const ARTICLE = '(?:[Aa]n? |[Tt]he )';
const TERM = String.raw`(?<term>[“"]?\p{L}[\p{L}\d'’”"/–-]*(?: [“"]?[\p{L}\d][\p{L}\d'’”"/–-]*){0,5}?)`;
const ALIAS = String.raw`${SYMBOL}?(?: \((?<alias>[^()]+)\)|, (?:(?:or|(?:also|sometimes|often) (?:called|known as)) |(?=\p{Lu}{2,6},))(?<otherName>[^,]+),|, (?:(?:un)?like|which is|in) [^,]+,| or (?<secondName>[\p{L}-]+(?: [\p{L}-]+)?)(?= is (?:an?|any|the) ))?`;
const SUBJECT = `^(?:[Tt]he (?:term|word|name) |${ARTICLE})?${TERM}${ALIAS}(?: (?:of|in) (?<owner>an? [\\p{L} -]+?))?`;
const USUALLY =
  '(?:(?:often|usually|commonly|sometimes|collectively|generally|typically|simply|formally|broadly) )?';
const CALLED = `${USUALLY}(?:called(?: as)?|known as|termed(?: as)?|dubbed|referred(?: to)? as|said to be|classified as)`;
const NAMED = `(?:${ARTICLE}|its )?${TERM}${ALIAS}(?:,? or ${ARTICLE}?(?<second>[\\p{L} -]+?))?(?:(?:[,—:]| [–-] | because | and (?:is|are) ).*)?$`;
const IS_THE_NAME_FOR =
  '(?:is|are) (?:a|the) (?:(?:general|generic|collective|broad) )?(?:term|name|word) (?:(?:we use|used) (?:in \\w+ )?)?(?:that refers to|to describe|to refer to|(?:given|we give|applied) to|for)';

/** What a thing does or is for tells it from its like nearly as well as what it is. */
const HAS_A_ROLE =
  '(?:involves?|deals? with|measures|consists? of|results? from|aims? to|focus(?:es)? on|(?:is|are) concerned with|occurs? through)';
const ROLE = 0.5;
const HOLDS_THAT = `${ASSERTS} that`;
const IDEA_HELD = new RegExp(`^${HOLDS_THAT} (.+)`);

interface Pattern {
  shape: RegExp;
  /** Of a term that is not in bold. At 0, the pattern holds only for a bold term. */
  confidence: number;
  form: Definition['form'];
}

function pattern(source: string, confidence: number, form: Definition['form'] = 'phrase'): Pattern {
  return { shape: new RegExp(source, 'ud'), confidence, form };
}

const PATTERNS = [
  pattern(`^[Tt]he (?:term|word) ${TERM} describes (?<description>.+)$`, 0.85),
  pattern(`${SUBJECT} (?<description>${HOLDS_THAT} .+)$`, 0),
  pattern(
    `${SUBJECT} (?:${IS_THE_NAME_FOR}|(?:(?:is|are) used to |${USUALLY})?refers? to|(?:is|are|can be) ${USUALLY}defined as|denotes|means(?! that)) (?<description>.+)$`,
    0.85,
  ),
  pattern(
    `^\\w+ (?:now |can |then )?(?:use the (?:term|word)|define) ${ARTICLE}?${TERM}(?: of (?<owner>an? \\w+))? (?:to (?:refer to|describe|mean|be)|as|for) (?<description>.+)$`,
    0.9,
  ),
  pattern(
    `^(?<scope>(?:[Aa]n?|[Tt]wo) (?!and |or )[\\p{L} -]+?) (?:is|are) (?:called |said to be )?(?:an? )?${TERM} (?:if and only if|if|exactly when|when) (?<description>.+)$`,
    0.3,
    'condition',
  ),
  pattern(`^(?<description>.+?),? (?:is|are|was|were|became|came to be) ${CALLED} ${NAMED}`, 0.85),
  pattern(
    `^(?:We|\\w+s) (?:call|refer to) (?<description>.+)(?: as | its |[ —](?=an? |the |“))${NAMED}`,
    0.75,
  ),
  pattern(
    `${SUBJECT} (?:(?:occur|happen|arise|exist)s? (?=when)|is )(?<description>whe(?:n|re) .+)$`,
    0.7,
  ),
  pattern(
    `${SUBJECT} (?:represents|describes|concerns|stands for|can be(?= any )) (?<description>(?:an?|any|the|how) .+)$`,
    0,
  ),
  pattern(`${SUBJECT} (?:is|are) (?<description>used (?:to|for) .+)$`, ROLE, 'gloss'),
  pattern(
    `${SUBJECT} (?:is|are|was|were) (?:(?:simply|essentially|basically) )?(?<description>.+)$`,
    0.65,
  ),
  pattern(`^(?<description>The .+? (?:of|for|that|which|between|in) .+?) (?:is|are) ${NAMED}`, 0),
  pattern(`^(?<description>How .+) is (?:its|their) ${NAMED}`, 0),
  pattern(`${SUBJECT} (?<description>${HAS_A_ROLE} .+)$`, ROLE, 'gloss'),
  pattern(`^(?<description>.+ (?:that|which|who) .+) (?:is|are) ${ARTICLE}?(?=[“"])${TERM}$`, 0.6),
  pattern(
    `^(?<description>(?:Th\\w+|An?) (?:\\S+ ){6,}\\S+) is an? (?:form|type|kind) of (?:\\S+ ){1,3}called ${NAMED}`,
    0,
  ),
  // In "a chain of sugars called…", the name could be the chain's or the sugars', so no "of" or "in".
  pattern(
    `(?:^|[,;] | (?:is|are|by|(?:results?|occurs?|\\w+ed|found) in|with|through|into|from|via) )(?<description>(?:[Aa]n?|[Tt]he) (?:(?! (?:an?|of|in|is|are|to the) )[^,;])+?),? (?:that is |which is )?${CALLED} ${NAMED}`,
    0.6,
  ),
];

/** Without a bold term, every pattern needs one of these words, and looking for them first is much quicker. */
const COULD_DEFINE =
  /\b(?:is|are|was|were|be|became|refers?|referred|denotes|describes|means|use|define|involves?|deals?|measures|consists?|results?|aims?|focus(?:es)?|call(?:ed)?|known|termed|dubbed|classified|(?:occur|happen|arise|exist)s?)\b/;

/** Subjects of ordinary remarks: "The result is a…", "One problem is the…". */
const EVERYDAY_NOUN =
  /^(?:answer|result|reason|idea|problem|example|goal|purpose|point|question|solution|difference|difficulty|way|thing|task|step|case|fact|advantage|disadvantage|benefit|drawback|effect|impact|cause|key|issue|trick|exception|opposite|aim|outcome|approach|alternative|challenge|part|number|rest|situation|consequence|lesson|focus|feature|observation|choice|option|side|first|second|third|today|following|reverse|converse|people|human|(?:[xy]-)?axis)$/;
/** With "the", these are always the product, view or source of something said before. */
const RELATIVE_NOUN =
  /\b(?:product|view|characteristic|successor|source|factor|role|function|use|user|name|word|member|type|form|value|unit|target|basis|method|process)s?$/;

/** The stretch in bold that the matched words stand for, if there is one. */
function boldPart(words: string, sentence: Sentence): string | undefined {
  const key = phraseKey(words);
  return sentence.bold.find((stretch) => keyContains(key, phraseKey(stretch.replace(/\(.*/, ''))));
}

/** "One that repels water" and "this link between…" as they would read away from their sentence. */
function freeStanding(description: string, term: Token[]): string {
  const head = term.at(-1)?.lower ?? 'thing';
  return description
    .replace(
      /^(?:the )?one (?=that|which|in which|where|whose|with)/,
      `${/^[aeiou]/.test(head) ? 'an' : 'a'} ${head} `,
    )
    .replace(/\bat that (?=(?!time|point|moment)\w+$)/, 'at a given ')
    .replace(/^where /, 'when ')
    .replace(/^such (?=.+ that )/, '')
    .replace(/^those (?=that|which|who)/, `${head} `)
    .replace(/^those (?=\S+ (?:that|which|who) )/, '')
    .replace(/^(?:(?:an|one) example of (?=an? )|examples of )(?=.+ that )/, '')
    .replace(
      /^th(?:is|ese) (?=(?:\S+ ){1,4}(?:of|between|that|in|from|by which) \S+ \S+ \S+)/,
      'the ',
    );
}

/** A plain "is" also gives examples ("The bell was a **stimulus**") and tells stories ("The vote was a rout"). */
function isNoDefinition(
  { text }: Clause,
  term: string,
  description: string,
  { bold }: Sentence,
): boolean {
  const named = description.replace(/^(?:an?|the) /, '');
  const isCommonNoun = !/\p{Lu}/u.test(text.startsWith(term) ? term.slice(1) : term);
  return (
    bold.some((stretch) => named.startsWith(stretch)) ||
    (isCommonNoun && new RegExp(`^[Tt]he ${escapeRegExp(term)} (?:was|were) `).test(text)) ||
    (/^[Tt]he /.test(text) && RELATIVE_NOUN.test(term)) ||
    /['’]s? .* of /.test(term) ||
    /^those |^the (?:most|least) \w+(?:,|$)|^(?:\S+ ){1,4}because /.test(description)
  );
}

function applyPattern(
  { shape, confidence, form }: Pattern,
  clause: Clause,
  sentence: Sentence,
): Definition | null {
  if (confidence === 0 && sentence.bold.length === 0) return null;
  const match = shape.exec(clause.text);
  const { term, description, alias, otherName, secondName, second, owner, scope } =
    match?.groups ?? {};
  if (!match || !term || !description) return null;
  const tokensOf = (group: string): Token[] =>
    tokensBetween(clause.tokens, ...(match.indices?.groups?.[group] ?? [0, 0])).filter(
      ({ text }) => !/^[“”"]$/.test(text),
    );
  const termTokens = tokensOf('term');
  const described = tokensOf('description');
  const bold = boldPart(term, sentence) ?? sentence.block.italic?.find((each) => each === term);
  const head = headNoun(termTokens)?.lemma ?? '';

  // "A reflex is triggered when…" is a passive, and names nothing.
  if (form === 'condition' && !bold && term.endsWith('ed') && clause.text.includes(` is ${term} `))
    return null;
  if (form === 'condition' && wordCount(term) > Math.max(2, wordCount(bold ?? ''))) return null;
  if (!(bold && wordCount(bold) >= wordCount(term)) && !isTermShaped(termTokens)) return null;
  // In "when a wave breaks it is called…", the subject is a pronoun.
  if (
    / (?:is|are) (?:called|known as) |(?:^(?:when|if) .+| that| and| so) (?:it|this|they)$/i.test(
      description,
    )
  )
    return null;
  // With its meaning in brackets, the term goes on to a further fact.
  if (alias?.startsWith('where ')) return null;
  const pointsBack = /^the /i.test(clause.text) && carriesOn(`the ${term}`);
  // In "a river's load", the owner is no part of the name.
  const hasOwner = /^\p{Ll}[^'’]*(?:['’]s|s['’]) /u.test(term);
  if (
    !bold &&
    (confidence === 0 ||
      pointsBack ||
      hasOwner ||
      EVERYDAY_NOUN.test(head) ||
      sentence.inExample ||
      /\d/.test(alias ?? ''))
  )
    return null;
  if (!bold && confidence < 0.7 && isNoDefinition(clause, term, description, sentence)) return null;
  const idea = IDEA_HELD.exec(description)?.[1];
  if (idea) return bold ? phrased(term, `the idea that ${idea}`, sentence, 0.9) : null;
  const isName =
    described[0]?.pos === 'PROPN' &&
    !/(?:s|ing)$/.test(described[0].lower) &&
    (described[1]?.pos === 'PROPN' ||
      sensesOf(described[0].lower).every((sense) => /person|location/.test(sense)) ||
      /(?:an|ese|ish)$/.test(described[0].lower));
  const text = freeStanding(isName ? description : decapitalise(description), termTokens);
  const isSure = Boolean(bold) || confidence > 0.7;
  if (form === 'phrase' && !/^(?:an? )?\S+ (?:of|that) /.test(text) && described.length < 3)
    return null;
  // Whatever stands before "is called" or after "refers to" names a thing, however it is tagged.
  const isThing =
    confidence > 0.8 &&
    /^(?:[Tt]he|an?|\w{3,}ing|\w+ly \w+ \w+s) /.test(description) &&
    !/ (?:is|are|was|were) [^—]+—[^—]+$/.test(description) &&
    !breaksOff(described);
  if (form === 'phrase' && (!(isThing || isNounPhrase(described, isSure)) || isMereRemark(text)))
    return null;

  const isQuoted = /[“"]/.test(term);
  const isPlainThe = confidence < 0.7 && /^the /i.test(clause.text) && !isTechnical(head);
  const setsScope =
    /^(?:In|For|Within) (?!example|instance|contrast|comparison|other|fact|a similar|the same|the end|practice|simple|short|its |.* sense$)/.test(
      clause.opening,
    );
  const opening = setsScope ? clause.opening : '';
  // What holds only "if" or "when" something else does is no definition.
  if (!bold && /^(?:If|When|Once|Unless|Since|Because|After|Given)\b/.test(clause.opening))
    return null;
  return {
    term: (hasOwner ? (bold ?? term) : term).replace(
      /[“”"]|^(?:phenomenon|practice|concept|notion) of (?=\S+$)/g,
      '',
    ),
    aliases: [alias, otherName, secondName, second].flatMap((name) => name ?? []),
    description: text,
    form,
    scope: scope ? decapitalise(scope) : owner ? `For ${owner}` : opening,
    sentence,
    confidence:
      form === 'gloss'
        ? confidence
        : bold
          ? 1
          : confidence + (isQuoted ? 0.2 : 0) - (isPlainThe ? 0.1 : 0),
  };
}

/** "By X we mean…", "In **X**, this happens" and "According to **X**, this holds": the term is in the opening. */
function afterOpening(
  { opening, text }: Clause,
  sentence: Sentence,
  marked: string[],
): Definition | null {
  const spokenOf = /^(?:When \w+ (?:talk about|speak of|refer to|say)|By) (.+)$/.exec(opening)?.[1];
  const meant = /^(?:we|they) mean (?!only|that)(.+)$/.exec(text)?.[1];
  if (spokenOf && meant && !/\d/.test(spokenOf)) return phrased(spokenOf, meant, sentence, 0.9);
  const [, link, term = ''] =
    /^(In|During|Under|According to) (?:an? |the )?(.+?)(?: \(.+\)|, (?:un)?like .+)?$/.exec(
      opening,
    ) ?? [];
  if (!link || !marked.includes(term) || /^\p{Lu}\p{Ll}+$/u.test(term)) return null;
  return phrased(
    term,
    `${link === 'According to' ? 'the idea that' : 'when'} ${text.replace(/^(?:un)?like [^,]+, /, '')}`,
    sentence,
    0.7,
  );
}

/** The definitions that an English clause states. `previous` may have set its term in bold. */
export function definitionsInClause(
  clause: Clause,
  sentence: Sentence,
  previous?: Sentence,
): Definition[] {
  const opened = afterOpening(clause, sentence, [...sentence.bold, ...(previous?.bold ?? [])]);
  if (opened && opened.confidence > 0.8) return [opened];
  const apposed = appositions(clause, sentence);
  for (const candidate of sentence.bold.length > 0 || COULD_DEFINE.test(clause.text)
    ? PATTERNS
    : []) {
    const definition = applyPattern(candidate, clause, sentence);
    if (definition)
      return [
        definition,
        ...apposed.filter(({ term }) => sentence.bold.includes(term) && term !== definition.term),
      ];
  }
  return opened ? [opened, ...apposed] : apposed;
}
