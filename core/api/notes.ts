import type { Contract } from './contract';

export const noteContracts = {} satisfies Record<string, Contract>;
