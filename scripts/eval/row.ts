/** One line of the report. */
export interface Row {
  measure: string;
  target: string;
  result: string;
  /** Null when the folder holds nothing to judge it by. */
  isMet: boolean | null;
  details?: string[];
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

export function shareOf(part: number, whole: number): string {
  return `${part} of ${whole} (${percent(part, whole)})`;
}

export function unmeasured(measure: string, target: string, reason: string): Row {
  return { measure, target, result: `not measured: ${reason}`, isMet: null };
}

export function printRow({ measure, target, result, isMet, details = [] }: Row): void {
  const verdict = isMet === null ? '  --  ' : isMet ? ' met  ' : 'MISSED';
  console.log(`\n[${verdict}] ${measure} (target: ${target})`);
  for (const line of [result, ...details.map((detail) => `  ${detail}`)])
    console.log(`         ${line}`);
}
