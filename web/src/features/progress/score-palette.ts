export function scorePalette(score: number): string {
  if (score >= 90) return 'green';
  if (score >= 80) return 'brand';
  return score >= 70 ? 'yellow' : 'red';
}
