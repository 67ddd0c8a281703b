import { quoted } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { Roller } from '../tables/roller.ts';
import { singular } from '../text/english.ts';
import { identify, withoutNumber } from './creatures.ts';

/** A warning, if a creature has no stats only because it is misspelt. Words that are like no creature are the referee's own. */
export function misspelling(roller: Roller, written: string, bestiaries: readonly string[]): string | undefined {
  if (identify(roller, written, bestiaries).stats) return undefined;
  const known = [...bestiaries, 'Bestiary'].flatMap((table) => roller.rows('creature', table).map((row) => row.cell()));
  const hint = didYouMean(singular(withoutNumber(written.trim()).bare), known);
  return hint ? `${quoted(written)} is not in the bestiary, so it has no stats.${hint}` : undefined;
}
