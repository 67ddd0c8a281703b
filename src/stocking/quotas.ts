/** Shares `total` out in proportion to `weights` by largest remainder. Ties go to the earlier, and none passes its cap. */
export function apportion(total: number, weights: readonly number[], caps: readonly number[] = []): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const room = (i: number): number => caps[i] ?? Infinity;
  const shares = weights.map((weight, i) => Math.min(room(i), Math.floor((total * weight) / whole)));
  // Whole numbers, so that equal remainders are exactly equal.
  const owed = (i: number): number => total * weights[i]! - shares[i]! * whole;
  for (let left = total - shares.reduce((sum, share) => sum + share, 0); left > 0; left--) {
    const open = [...shares.keys()].filter((i) => shares[i]! < room(i));
    if (open.length === 0) break;
    shares[open.reduce((best, i) => (owed(i) > owed(best) ? i : best))]!++;
  }
  return shares;
}

/** A budget's hoards, largest first. Each is half the one before, and they add up to it exactly. */
export function sharesOf(budgetGp: number, hoards: number, leastGp: number): number[] {
  const shares: number[] = [];
  const left = (): number => shares.reduce((rest, share) => rest - share, budgetGp);
  while (shares.length < hoards - 2) shares.push(Math.ceil((shares.at(-1) ?? budgetGp) / 2));
  const last = Math.floor(left() / 2);
  while (shares.length < hoards) shares.push(last);
  const least = Math.min(leastGp, Math.floor(budgetGp / hoards));
  shares.forEach((share, i) => (shares[i] = Math.max(share, least)));
  // The largest absorbs the difference. Only a house-ruled budget is so small that the next must help.
  for (let i = 0; i < hoards && left() !== 0; i++) shares[i] = Math.max(least, shares[i]! + left());
  return shares.sort((a, b) => b - a);
}
