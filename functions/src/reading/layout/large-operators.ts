/** The signs that are larger than their term, and take limits above and below. */
export const INTEGRALS = '∫∬∭∮∯∰';
export const LARGE_OPERATORS = `∑∏∐⋃⋂⋀⋁⨆${INTEGRALS}`;
export const LARGE_OPERATOR = new RegExp(`[${LARGE_OPERATORS}]`);
