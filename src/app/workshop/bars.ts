import { type Fraction, fractionText, percentText, probability } from '../../dice/fraction.ts';

export interface Bar {
  readonly label: string;
  readonly probability: number;
  readonly percent: string;
  readonly fraction: string;
}

export function barOf(label: string, chance: Fraction): Bar {
  const [share, fraction] = [probability(chance), fractionText(chance)];
  return { label, probability: share, percent: percentText(share, fraction), fraction };
}
