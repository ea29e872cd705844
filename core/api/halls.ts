import type { Contract } from './contract';

export const hallContracts = {} satisfies Record<string, Contract>;
