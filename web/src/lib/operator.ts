import { type Operator, OPERATOR_DEFAULTS } from '@core/operator';

const given: string | undefined = import.meta.env.VITE_OPERATOR;

/** Fixed when the app is built, so that a public page needs no call to the server. */
export const operator = given ? (JSON.parse(given) as Operator) : OPERATOR_DEFAULTS;
