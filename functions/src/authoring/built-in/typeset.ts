const SCRIPT_IN_BRACKETS = /([_^])\(((?:[^()]|\([^()]*\))*)\)/g;

function isScriptedSymbol(word: string): boolean {
  const isBalanced = word.split('(').length === word.split(')').length;
  return (
    isBalanced && /[\p{L})][_^][\p{L}\d(]/u.test(word) && !/\p{L}{3}|__|[\\${}%#&]/u.test(word)
  );
}

/** Subscripts and powers are read from a file as `x_(n+1)`. This marks them as maths, for display. */
export function typeset(text: string): string {
  if (/[$\\]/.test(text)) return text;
  return text.replace(
    /[^\s“”«»"\p{Script=Han}。，]*[^\s“”«»"\p{Script=Han}。，.,;:?]/gu,
    (word) => {
      if (!isScriptedSymbol(word)) return word;
      const braced = word
        .replace(SCRIPT_IN_BRACKETS, '$1{$2}')
        .replace(SCRIPT_IN_BRACKETS, '$1{$2}');
      // Two scripts in a row, as in `a_b_c`, are a name from code, and an error in TeX.
      return /([_^])(?:\{[^{}]*\}|.)\1/u.test(braced) || /[_^]\p{L}{2}/u.test(braced)
        ? word
        : `\\(${braced}\\)`;
    },
  );
}
