import type { Contract } from './contract';

export const supportContracts = {} satisfies Record<string, Contract>;
