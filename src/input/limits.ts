import { InputError, type Origin } from './error.ts';

const MEGABYTE = 1024 * 1024;

/** Each limit, and the sentence that refuses what is past it. */
export const LIMITS = {
  hexes: { most: 40_000, refusal: 'A map may have at most 40,000 hexes. Split it into smaller regions.' },
  areas: { most: 1000, refusal: 'A dungeon may have at most 1,000 areas.' },
  levels: { most: 20, refusal: 'A dungeon may have at most 20 levels.' },
  party: { most: 30, refusal: 'A party may have at most 30 characters.' },
  tableBytes: { most: 10 * MEGABYTE, refusal: 'A table file may be at most 10 MB. Split it into smaller files.' },
  fileBytes: { most: 256 * MEGABYTE, refusal: 'A map or campaign file may be at most 256 MB once unpacked.' },
  dice: { most: 10_000, refusal: 'A roll may have at most 10,000 dice.' },
  nesting: { most: 100, refusal: 'Tables may nest at most 100 deep. Look for a table that always calls itself.' },
  resultText: { most: MEGABYTE, refusal: 'One result may hold at most 1 MB of text. Shorten its loops.' },
  steps: { most: 1_000_000, refusal: 'One result may take at most 1,000,000 steps. Shorten its loops.' },
} as const;

export function refuseOver(limit: keyof typeof LIMITS, amount: number, origin?: Origin): void {
  if (amount > LIMITS[limit].most) throw new InputError(LIMITS[limit].refusal, origin);
}
