export interface TextSegment {
  kind: 'text' | 'code' | 'code-block' | 'math' | 'math-block';
  /** Without its delimiters. */
  text: string;
}

/** Each pattern captures its content once. Of two that start at one place, the earlier wins. */
const PATTERNS: [TextSegment['kind'], RegExp][] = [
  ['code-block', /\n?```(?:[\w+#-]*\n)?([^]+?)\n?```\n?/],
  ['code', /`([^`\n]+)`/],
  ['text', /\\(\$)/],
  ['math', /\\\(([^]+?)\\\)/],
  ['math-block', /\\\[([^]+?)\\\]/],
  ['math-block', /\$\$([^$]+)\$\$/],
  // Prices and shell variables use dollars too. Maths hugs both of its dollars, and touches no
  // word or number outside them.
  ['math', /\B\$([^\s$](?:[^$\n]*[^\s$\\])?)\$(?=th\b|\W|$)/],
];

const ANY_PATTERN = new RegExp(PATTERNS.map(([, pattern]) => pattern.source).join('|'), 'g');

/** Splits text into prose, code and TeX. A delimiter that is never closed stays prose. */
export function splitSegments(source: string): TextSegment[] {
  const segments: TextSegment[] = [];
  function add(kind: TextSegment['kind'], text: string): void {
    const last = segments.at(-1);
    if (kind === 'text' && last?.kind === 'text') last.text += text;
    else if (text) segments.push({ kind, text });
  }

  let position = 0;
  for (const match of source.matchAll(ANY_PATTERN)) {
    add('text', source.slice(position, match.index));
    PATTERNS.forEach(([kind], index) => add(kind, match[index + 1] ?? ''));
    position = match.index + match[0].length;
  }
  add('text', source.slice(position));
  return segments;
}

/** Swaps each formula for what `replace` gives, and leaves the rest, code included, as written. */
export function replaceMaths(
  source: string,
  replace: (tex: string, isBlock: boolean) => string,
): string {
  return source.replace(ANY_PATTERN, (whole, ...groups: (string | undefined)[]) => {
    const index = PATTERNS.findIndex((_, place) => groups[place] !== undefined);
    const kind = PATTERNS[index]?.[0];
    return kind?.startsWith('math') ? replace(groups[index] ?? '', kind === 'math-block') : whole;
  });
}
