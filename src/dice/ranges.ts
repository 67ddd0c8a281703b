const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

const plus = (amount: number): string => (amount === 0 ? '' : amount > 0 ? `+${amount}` : `${amount}`);

/** The dice that old rule books mean by a range: 2-12 is 2d6, 9-12 is 1d4+8, and 20-80 is 2d4×10. */
export function diceForRange(low: number, high: number): string {
  let scale = 1;
  while (low % (scale * 10) === 0 && high % (scale * 10) === 0 && low > 0 && high - low >= scale * 30) scale *= 10;
  if (scale > 1) {
    const dice = diceForRange(low / scale, high / scale);
    return `${/[+-]/.test(dice) ? `(${dice})` : dice}x${scale}`;
  }
  if (USUAL_SIDES.includes(high / low)) return `${low}d${high / low}`;
  const spread = high - low;
  for (const count of low <= 1 ? [] : [1, 2, 3]) {
    const sides = spread / count + 1;
    if (USUAL_SIDES.includes(sides)) return `${count}d${sides}${plus(low - count)}`;
  }
  return flatDie(low, high);
}

/** One die that gives each number from `low` to `high` as often as any other. */
export function flatDie(low: number, high: number): string {
  const sides = high - low + 1;
  // "d66" means two dice read as tens and units, so a true 66-sided die is written with a zero.
  return `1d${/^666?$/.test(String(sides)) ? '0' : ''}${sides}${plus(low - 1)}`;
}
