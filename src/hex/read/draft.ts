import type { Warning } from '../../input/error.ts';
import type { Grid } from '../model.ts';
import type { Place } from '../numbering.ts';

/** A hex as its file has it, before its words are understood. */
export interface DraftHex extends Place {
  readonly number: string;
  readonly line?: number;
  /** What the hex holds, separated by spaces. */
  words: string;
  /** Its name, and then any other text. */
  readonly labels: string[];
  readonly notes?: string[];
}

/** A path as its file has it. The waypoints need not touch, and may lie off the map. */
export interface DraftLine {
  readonly word: string;
  readonly waypoints: readonly Place[];
  readonly name?: string | undefined;
  readonly line?: number;
  /** The file says which way the water runs, so the river is never turned round. */
  readonly runsDownstream?: boolean;
}

/** A place that the file lists apart from its hexes' words. */
export interface DraftMark {
  readonly hex: string;
  readonly words: string;
  readonly name?: string | undefined;
  readonly population?: number;
}

/** What each format's reader gives, so that words and paths are understood in one way for all of them. */
export interface Draft {
  readonly name?: string | undefined;
  readonly grid: Grid;
  readonly hexes: readonly DraftHex[];
  readonly lines: readonly DraftLine[];
  readonly marks?: readonly DraftMark[];
  /** Words that this format uses in a sense of its own, and the ordinary words for that sense. */
  readonly dialect?: ReadonlyMap<string, string>;
  /** The file had no hexes of its own, and was cut into these. */
  readonly resampled?: true;
  readonly warnings: readonly Warning[];
}

/** One number for a place, which is much quicker to look up than text. No map has a million rows. */
export const placeKey = ({ column, row }: Place): number => column * 1_000_003 + row;

/** The first few of a list that may be long. */
export function firstFew(items: readonly string[], most = 12): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
