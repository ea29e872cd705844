/** Resolves `@core/x`, because tsx ignores tsconfig's paths once we live under node_modules. */
export function resolve(specifier, context, nextResolve) {
  if (!specifier.startsWith('@core/')) return nextResolve(specifier, context);
  return nextResolve(new URL(`../../${specifier.slice(1)}`, import.meta.url).href, context);
}
