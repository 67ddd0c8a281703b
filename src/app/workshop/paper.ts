import * as z from 'zod';
import { BUDGETS, STOCKING_METHODS, wholeFrom } from '../../campaign/settings.ts';
import { CONTENTS } from '../../campaign/vocabulary.ts';
import type { Placement } from '../../dungeon/dungeon.ts';
import { InputError, quoted } from '../../input/error.ts';
import { roomsIn } from '../../input/room-numbers.ts';
import { type StockOptions, stockPaperMap } from '../../region/lone-dungeon.ts';
import type { Table } from '../../tables/model.ts';
import { type Preview, previewOf } from './preview.ts';

/** The stocking calculator's boxes, as they are typed. */
export const Paper = z.object({
  name: z.string(),
  areas: z.string(),
  order: z.string(),
  party: z.string(),
  level: z.string(),
  stocking: z.enum(STOCKING_METHODS),
  budget: z.enum(BUDGETS),
  theme: z.string(),
  placed: z.array(z.object({ area: z.string(), contents: z.enum(CONTENTS), text: z.string() })),
  greatHoard: z.string(),
  seed: z.string(),
});
export type Paper = z.infer<typeof Paper>;

/** A box's whole number, or nothing if it is blank. */
export function wholeIn(what: string, typed: string): number | undefined {
  if (typed.trim() === '') return undefined;
  if (/^\s*\d{1,9}\s*$/.test(typed)) return Number(typed);
  throw new InputError(`${what} must be a whole number, not ${quoted(typed.trim())}.`);
}

function placedIn(rows: Paper['placed']): Map<number, Placement> {
  const placed = new Map<number, Placement>();
  for (const { area, contents, text } of rows) {
    const number = wholeIn('The room of something placed by hand', area);
    if (number === undefined && text.trim()) throw new InputError(`Say which room ${quoted(text.trim())} is in.`);
    if (number === undefined) continue;
    if (placed.has(number)) throw new InputError(`Room ${number} is placed by hand twice. Remove one of them.`);
    placed.set(number, { contents, text: text.trim() || undefined });
  }
  return placed;
}

export function stockOptions(paper: Paper, tables: readonly Table[]): StockOptions {
  const { seed, stocking, budget } = paper;
  const order = roomsIn(paper.order);
  const areas = wholeIn('The number of areas', paper.areas);
  if (areas === undefined && order.length === 0)
    throw new InputError('Say how many areas the map has, or list its room numbers.');
  return {
    seed,
    stocking,
    budget,
    tables,
    order,
    areas: areas === undefined ? undefined : wholeFrom('The number of areas', areas, 1),
    name: paper.name.trim() || undefined,
    party: wholeIn('The size of the party', paper.party),
    level: wholeIn("The party's level", paper.level),
    theme: paper.theme || undefined,
    placed: placedIn(paper.placed),
    greatHoard: wholeIn("The great hoard's room", paper.greatHoard),
  };
}

export const stock = ({ paper, own }: { paper: Paper; own: readonly Table[] }): Preview =>
  previewOf(stockPaperMap(stockOptions(paper, own)));
