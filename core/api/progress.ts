import type { Contract } from './contract';

export const progressContracts = {} satisfies Record<string, Contract>;
