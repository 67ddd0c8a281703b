import type { Making } from '../../campaign/draft.ts';
import { CONTENTS } from '../../campaign/vocabulary.ts';
import { Orders } from '../../tables/orders.ts';
import type { Result } from '../../tables/result.ts';
import type { TableSet } from '../../tables/set.ts';
import type { Section } from '../../theme/sections.ts';
import type { Theme } from '../../theme/theme.ts';
import { HANGINGS } from '../doors.ts';
import { CHAMBER_SHAPES, CHAMBER_SIZES } from '../dungeon.ts';

/** The sections that a delve acts on, and the words that their rows may start with. */
const WORDS = {
  'Corridor or Chamber': ['corridor', 'chamber'],
  Corridors: ['straight', 'turn', 'junction', 'dead end', 'trap', 'special'],
  'Corridor Specials': ['stairs', 'exit', 'feature'],
  'Chamber Sizes': CHAMBER_SIZES,
  'Chamber Shapes': CHAMBER_SHAPES,
  Doors: HANGINGS,
  Contents: CONTENTS,
} as const satisfies Partial<Record<Section, readonly string[]>>;

type Ordered = keyof typeof WORDS;
export type Word<S extends Ordered> = (typeof WORDS)[S][number];

const known = new WeakMap<Theme, Map<Ordered, Orders<string>[]>>();

/** The theme's own table for a section, and then the default theme's. */
export function ordersFor<S extends Ordered>(theme: Theme, section: S): Orders<Word<S>>[] {
  return known
    .getOrInsertComputed(theme, () => new Map())
    .getOrInsertComputed(section, () =>
      theme.tables(section).map((table) => Orders.of<string>(table, WORDS[section])),
    ) as Orders<Word<S>>[];
}

/** Throws for a row that a delve could not act on, whether or not this delve would come to it. */
export function checkOrders(tables: TableSet, theme: Theme): void {
  for (const section of Object.keys(WORDS) as Ordered[]) ordersFor(theme, section)[0]!.check(tables);
}

/** Rolls as a referee would: once, and if that cannot be drawn, again among the rows that can. */
export function rollFitting(
  making: Making,
  field: string,
  table: string,
  fits: (row: Result) => boolean,
): Result | undefined {
  const first = making.roll(field, table);
  if (fits(first)) return first;
  const verdicts = new Map([[first.index, false]]);
  return making.among(field, table, { where: (row) => verdicts.getOrInsertComputed(row.index, () => fits(row)) });
}

/** `rollFitting` for a section that is acted on. */
export function rollWord<S extends Ordered>(
  making: Making,
  theme: Theme,
  field: string,
  section: S,
  fits: (word: Word<S>) => boolean = () => true,
): Word<S> | undefined {
  const orders = ordersFor(theme, section)[0]!;
  const row = rollFitting(making, field, orders.name, (result) => fits(orders.meaningOf(result)));
  return row && orders.meaningOf(row);
}

/** Records a row as forced, from the default theme if the theme's own table has none for it. */
export function force<S extends Ordered, W extends Word<S>>(
  making: Making,
  theme: Theme,
  field: string,
  section: S,
  word: W,
): W {
  ordersFor(theme, section).some((orders) => orders.take(making, field, 'forced', word));
  return word;
}

export type Ruling = 'Size reached' | 'No room' | 'Joins' | 'Reopens' | 'Hoard' | 'No hoard';

/** Records why the map overruled the dice. */
export function overrule(making: Making, field: string, ruling: Ruling): void {
  making.take(field, 'Delve Rulings', 'forced', (row) => row.cell() === ruling);
}

export const delveRule = (making: Making, name: string): number => making.rule('Delve Rules', name);
