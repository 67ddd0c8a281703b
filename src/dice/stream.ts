import { sha1 } from '@noble/hashes/legacy.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const encoder = new TextEncoder();

/** SHA-1 serves to mix, not to protect: pure-rand's own seeding gives near seeds near first rolls. */
function mix(parts: readonly (string | number)[]): DataView {
  return new DataView(sha1(encoder.encode(parts.join('\0'))).buffer);
}

/** A short name that depends on every part and shows none of them. */
export function fingerprint(...parts: (string | number)[]): string {
  const bits = mix(parts);
  return (bits.getUint32(0) * 512 + (bits.getUint32(4) & 511)).toString(36).padStart(8, '0');
}

/** Random numbers that depend only on the parts that name the stream, usually a seed and an entity's id. */
export class Stream {
  readonly #source: RandomGenerator;

  constructor(...parts: (string | number)[]) {
    const bits = mix(parts);
    this.#source = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => bits.getInt32(at)));
  }

  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number {
    const size = high - low + 1;
    if (size > 0 && size < 2 ** 31) {
      // These are `uniformInt`'s own numbers, without the floating-point remainder that is most of its time.
      const bits = (this.#source.next() ^ 0x8000_0000) >>> 0;
      const offset = (bits % (size >>> 0)) >>> 0;
      if (bits - offset + size <= 2 ** 32) return low + offset;
    }
    return uniformInt(this.#source, low, high);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.#source.next() >>> 0) / 0x1_0000_0000;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.fraction();
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)]!;
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    let left = this.fraction() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => (left -= weightOf(item)) < 0) ?? items.at(-1)!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.int(0, i);
      [result[i], result[j]] = [result[j]!, result[i]!];
    }
    return result;
  }
}
