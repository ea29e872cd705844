import { phraseKey, keyContains } from '../../words';
import type { Definition } from '../definition';
import type { Sentence } from '../sentences';
import { decapitalise, withoutQuotes, wordCount } from '../text';
import { hasFiniteVerb, headNoun, isTermShaped, tokensBetween, type Clause } from './grammar';
import { isTechnical } from './lexicon';
import { isNoun, type Token } from './tagger';

const ARTICLE = '(?:[Aa]n? |[Tt]he )';
const TERM = String.raw`(?<term>[“"]?\p{L}[\p{L}\d'’”"/-]*(?: [“"]?[\p{L}\d][\p{L}\d'’”"/-]*){0,5}?)`;
const ALIAS = String.raw`(?: \((?<alias>[^()]+)\)|, (?:or|(?:also|sometimes|often) (?:called|known as)) (?<otherName>[^,]+),)?`;
const SUBJECT = `^(?:[Tt]he (?:term|word) |${ARTICLE})?${TERM}${ALIAS}(?: of (?<owner>an? [\\p{L} -]+?))?`;
const CALLED =
  '(?:(?:often|usually|commonly|sometimes|collectively|generally) )?(?:called|known as|termed|referred to as)';
const NAMED = `${ARTICLE}?${TERM}${ALIAS}(?:,? or ${ARTICLE}?(?<second>[\\p{L} -]+?))?(?:[,—:].*)?$`;
const HEDGE = '(?:(?:simply|just|essentially|basically) )?';

interface Pattern {
  shape: RegExp;
  /** Of a term that is not in bold. */
  confidence: number;
  form?: Definition['form'];
}

const pattern = (source: string, confidence: number, form?: Definition['form']): Pattern => ({
  shape: new RegExp(source, 'ud'),
  confidence,
  form,
});

const PATTERNS = [
  pattern(
    `${SUBJECT} (?:(?:is|are) (?:a|the) (?:general )?(?:term|name|word) (?:used (?:in \\w+ )?)?(?:that refers to|to describe|given to|for)|refers? to|(?:is|are|can be) defined as|denotes|means(?! that)) (?<description>.+)$`,
    0.85,
  ),
  pattern(
    `^\\w+ (?:use the (?:term|word)|define) ${TERM} (?:to (?:refer to|describe|mean)|as|for) (?<description>.+)$`,
    0.9,
  ),
  pattern(
    `^(?<scope>[Aa]n? [\\p{L} -]+?) is (?:called |said to be )?(?:an? )?${TERM} (?:if and only if|if|exactly when|when) (?<description>.+)$`,
    0.4,
    'condition',
  ),
  pattern(`^(?<description>.+?),? (?:is|are|was|were|became|came to be) ${CALLED} ${NAMED}`, 0.85),
  pattern(
    `^(?:We|\\w+s) (?:call|refer to) (?<description>.+?)(?: as| (?=an? |the ))\\s?${NAMED}`,
    0.7,
  ),
  pattern(`${SUBJECT} (?:is|are|was|were) ${HEDGE}(?<description>.+)$`, 0.6),
  pattern(`${SUBJECT} (?:occurs?|happens?|arises?|exists?) (?<description>when .+)$`, 0.6),
  pattern(
    `(?:^|[,;] | (?:is|are|by|of|in|to|with|through|into|from|via) )(?<description>(?:an?|the) [^,;]+?),? (?:that is |which is )?${CALLED} ${NAMED}`,
    0.6,
  ),
];

/** Subjects of ordinary remarks: "The result is a…", "One problem is the…". */
const EVERYDAY_NOUN =
  /^(?:answer|result|reason|idea|problem|example|goal|purpose|point|question|solution|difference|way|thing|task|step|case|fact|advantage|disadvantage|benefit|drawback|effect|cause|key|issue|trick|exception|aim|outcome|approach|alternative|challenge|part|number|value|rest|situation|consequence|lesson|focus|feature|observation|choice|option|first|second|third|today|following)$/;
const OPINION =
  /^(?:an?|the|one of the) (?:very |most |more |really )?(?:good|bad|great|important|useful|fascinating|interesting|difficult|easy|popular|best|better|same|only|right|wrong|little|lot|bit|powerful|famous|classic|common|key|major|essential|crucial|vital)\b/;
const OPENS_NOUN_PHRASE =
  /^(?:an?|the|any|one|some|those|all|each|what|how|when|anything|something)$/;

/** The stretch in bold that the matched words stand for, if there is one. */
function boldPart(words: string, sentence: Sentence): string | undefined {
  const key = phraseKey(words);
  return sentence.bold.find((stretch) => keyContains(key, phraseKey(stretch.replace(/\(.*/, ''))));
}

function isNounPhrase(tokens: Token[], isBold: boolean): boolean {
  const [first, second] = tokens;
  if (!first) return false;
  if (OPENS_NOUN_PHRASE.test(first.lower)) return true;
  const isBare =
    isNoun(first) || (first.pos === 'ADJ' && (isNoun(second) || second?.pos === 'ADJ'));
  const isRestricted = tokens.some(({ lower }) =>
    /^(?:that|which|who|of|whose|where)$/.test(lower),
  );
  return isBare && (isBold || isRestricted);
}

/** "One that repels water" and "this link between…" as they would read away from their sentence. */
function freeStanding(description: string, term: Token[]): string {
  const head = term.at(-1)?.lower ?? 'thing';
  return description
    .replace(
      /^(?:the )?one (?=that|which|in which|where|whose|with)/,
      `${/^[aeiou]/.test(head) ? 'an' : 'a'} ${head} `,
    )
    .replace(/^those (?=that|which|who)/, `${head} `)
    .replace(
      /^[Tt]h(?:is|ese) (?=(?:\S+ ){1,3}(?:of|between|that|in which|by which) \S+ \S+ \S+)/,
      'the ',
    );
}

function applyPattern(
  { shape, confidence, form }: Pattern,
  clause: Clause,
  sentence: Sentence,
): Definition | null {
  const match = shape.exec(clause.text);
  const { term, description, alias, otherName, second, owner, scope } = match?.groups ?? {};
  if (!match || !term || !description) return null;
  const tokensOf = (group: string): Token[] =>
    tokensBetween(clause.tokens, ...(match.indices?.groups?.[group] ?? [0, 0])).filter(
      ({ text }) => !/^[“”"]$/.test(text),
    );
  const termTokens = tokensOf('term');
  const described = tokensOf('description');
  const bold = boldPart(term, sentence);
  const isWholeBold = bold !== undefined && wordCount(bold) >= wordCount(term);
  const head = headNoun(termTokens);

  if (!isWholeBold && !isTermShaped(termTokens)) return null;
  if (!bold && (EVERYDAY_NOUN.test(head?.lemma ?? '') || sentence.inExample)) return null;
  if (form !== 'condition') {
    const opensSentence = match.indices?.groups?.description?.[0] === 0;
    if (!opensSentence && !isNounPhrase(described, Boolean(bold))) return null;
    if (OPINION.test(description) && wordCount(description) < 14) return null;
    if (
      opensSentence &&
      hasFiniteVerb(described) &&
      !/\b(?:that|which|who|where|what|when|whose)\b|ed /i.test(description)
    )
      return null;
  }

  const startsWithName = described[0]?.pos === 'PROPN';
  const isQuoted = /[“"]/.test(term);
  const isPlainThe =
    confidence < 0.7 && /^the /i.test(clause.text) && !isTechnical(head?.lemma ?? '');
  const opening = /^(?:In|For|Within) /.test(clause.opening) ? clause.opening : '';
  return {
    term: withoutQuotes(term).replace(/[“”"]/g, ''),
    aliases: [alias, otherName, second].flatMap((name) => name ?? []),
    description: freeStanding(startsWithName ? description : decapitalise(description), termTokens),
    form: form ?? 'phrase',
    scope: scope ? decapitalise(scope) : owner ? `For ${owner}` : opening,
    sentence,
    confidence: bold ? 1 : confidence + (isQuoted ? 0.2 : 0) - (isPlainThe ? 0.1 : 0),
  };
}

/** "…the Quartering Act, a law that housed troops": a bold term or a name, and what follows it. */
function appositions(clause: Clause, sentence: Sentence): Definition[] {
  const names =
    clause.text.match(/\p{Lu}[\p{L}’'-]+(?: (?:of )?\p{Lu}[\p{L}’'-]+)+(?=, an? )/gu) ?? [];
  return [...new Set([...sentence.bold, ...names])].flatMap((term) => {
    const at = clause.text.indexOf(term);
    const after = clause.text.slice(at + term.length);
    const description =
      /^(?: \([^()]+\))?(?:, |—|,? which (?:is|are|was) )((?:an?|the) [^,—;]+)(?:$|[—;]|, (?!\S+,|and |or ))/.exec(
        after,
      )?.[1];
    if (at < 0 || !description || wordCount(description) < 6) return [];
    if (
      !sentence.bold.includes(term) &&
      /\b(?:of|in|at|from|to|near) (?:the )?$/.test(clause.text.slice(0, at))
    )
      return [];
    const confidence = sentence.bold.includes(term) ? 0.9 : 0.6;
    return [
      {
        term: term.replace(/^The /, ''),
        aliases: [],
        description,
        form: 'phrase' as const,
        scope: '',
        sentence,
        confidence,
      },
    ];
  });
}

/** The definitions that an English clause states. */
export function definitionsInClause(clause: Clause, sentence: Sentence): Definition[] {
  for (const candidate of PATTERNS) {
    const definition = applyPattern(candidate, clause, sentence);
    if (definition) return [definition];
  }
  return appositions(clause, sentence);
}
