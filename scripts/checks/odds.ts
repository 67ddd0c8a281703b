/** Whether `hits` in `trials` is within four and a half standard deviations of a probability. Seeds keep it repeatable. */
export function fitsOdds(hits: number, trials: number, probability: number): boolean {
  return Math.abs(hits - trials * probability) <= 4.5 * Math.sqrt(trials * probability * (1 - probability));
}

/** The outcomes whose share of `seen` is not what `expected` gives as a percentage. Any other outcome is expected never. */
export function misfits(seen: readonly unknown[], expected: Readonly<Record<string, number>>): string[] {
  const groups = Map.groupBy(seen, String);
  if (seen.length === 0) return ['nothing was seen'];
  return [...new Set([...groups.keys(), ...Object.keys(expected)])].flatMap((outcome) => {
    const [hits, percent] = [groups.get(outcome)?.length ?? 0, expected[outcome] ?? 0];
    return fitsOdds(hits, seen.length, percent / 100) ? [] : [`${outcome}: ${hits} of ${seen.length}, not ${percent}%`];
  });
}
