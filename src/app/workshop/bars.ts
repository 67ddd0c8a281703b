import { type Fraction, fractionText, probability } from '../../dice/fraction.ts';

export interface Bar {
  readonly label: string;
  readonly probability: number;
  readonly percent: string;
  readonly fraction: string;
}

/** A percentage is never rounded to nothing or to certainty. */
export function barOf(label: string, chance: Fraction): Bar {
  const share = probability(chance);
  const percent =
    share < 0.00005 && chance.ways > 0n
      ? '<0.01'
      : share >= 0.99995 && chance.ways < chance.outOf
        ? '>99.99'
        : (share * 100).toFixed(2);
  return { label, probability: share, percent: `${percent}%`, fraction: fractionText(chance) };
}
