/** An exact probability. */
export interface Fraction {
  readonly ways: bigint;
  readonly outOf: bigint;
}

export const CERTAIN: Fraction = { ways: 1n, outOf: 1n };
export const NEVER: Fraction = { ways: 0n, outOf: 1n };

export function lowestTerms({ ways, outOf }: Fraction): Fraction {
  let [a, b] = [outOf, ways];
  while (b > 0n) [a, b] = [b, a % b];
  return { ways: ways / a, outOf: outOf / a };
}

export function both(a: Fraction, b: Fraction): Fraction {
  return { ways: a.ways * b.ways, outOf: a.outOf * b.outOf };
}

export function either(a: Fraction, b: Fraction): Fraction {
  if (a.outOf === b.outOf) return { ways: a.ways + b.ways, outOf: a.outOf };
  return lowestTerms({ ways: a.ways * b.outOf + b.ways * a.outOf, outOf: a.outOf * b.outOf });
}

/** Such as "1/6". */
export function fractionText(fraction: Fraction): string {
  const { ways, outOf } = lowestTerms(fraction);
  return `${ways}/${outOf}`;
}

/** The nearest number, even when both parts are too large to be numbers themselves. */
export function probability({ ways, outOf }: Fraction): number {
  if (outOf <= Number.MAX_SAFE_INTEGER) return Number(ways) / Number(outOf);
  const shift = 4 * (outOf.toString(16).length - ways.toString(16).length) + 64;
  return (Number((ways << BigInt(shift)) / outOf) / 2 ** 64) * 2 ** (64 - shift);
}

/** A percentage that is never rounded to nothing or to certainty. `fraction` is the same chance as `fractionText` gives it. */
export function percentText(share: number, fraction: string): string {
  // The rarest totals of many dice are too rare for a floating-point number.
  if (share < 0.00005 && !fraction.startsWith('0/')) return '<0.01%';
  return fraction !== '1/1' && share >= 0.99995 ? '>99.99%' : `${(share * 100).toFixed(2)}%`;
}
