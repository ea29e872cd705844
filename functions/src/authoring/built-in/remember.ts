/**
 * Keeps a function's answer for each pair of objects, for as long as they live. Any further
 * argument must be the same whenever the pair is.
 */
export function remember<A extends object, B extends object, Rest extends unknown[], Answer>(
  work: (a: A, b: B, ...rest: Rest) => Answer,
): (a: A, b: B, ...rest: Rest) => Answer {
  const known = new WeakMap<A, Map<B, Answer>>();
  return (a, b, ...rest) => {
    const answers = known.get(a) ?? new Map<B, Answer>();
    known.set(a, answers);
    const answer = answers.get(b) ?? work(a, b, ...rest);
    answers.set(b, answer);
    return answer;
  };
}
