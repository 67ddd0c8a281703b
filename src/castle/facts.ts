import type { Defences } from '../campaign/entities/castle.ts';
import type { Settings } from '../campaign/settings.ts';
import { CASTLE_TYPES, type CastleType, INHABITANTS, type Inhabitants } from '../campaign/vocabulary.ts';
import { parseDice } from '../dice/dice.ts';
import { blaming, InputError } from '../input/error.ts';
import { Orders } from '../tables/orders.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';
import { capitalised } from '../text/english.ts';
import { type Land, modifiersOf, rollDefences } from './defences.ts';
import { type Position, rollPosition } from './position.ts';

export const CASTLE_TYPE = Orders.of('Castle Type', CASTLE_TYPES);
const NEIGHBOURS = ['none', 'hamlet', 'village', 'town', 'city'] as const;
const INHABITANTS_BY_SIZE = new Map(
  ['Small', 'Medium', 'Large'].map((size) => [
    size.toLowerCase(),
    Orders.of(`${size} Castle Inhabitants`, INHABITANTS),
  ]),
);
const NEIGHBOURS_BY_TYPE = new Map(
  CASTLE_TYPES.map((type) => [type, Orders.of(`Settlement Adjacent to Castle: ${type}`, NEIGHBOURS)]),
);

export const CASTLE_ORDERS = [CASTLE_TYPE, ...INHABITANTS_BY_SIZE.values(), ...NEIGHBOURS_BY_TYPE.values()];

/** What is settled about a castle before it is rolled. */
export interface Charter extends Land {
  readonly setting: Settings['setting'];
  readonly type?: CastleType | undefined;
  readonly inhabitants?: Inhabitants | undefined;
  /** It is made to fill another castle's tie, and so rolls no position of its own. */
  readonly tied?: boolean;
  /** It must have a settlement, as the base must. */
  readonly settled?: boolean;
  readonly noCities?: boolean | undefined;
}

export interface Master {
  readonly classes: { readonly class: string; readonly level: number }[];
  readonly rank: string;
}

export interface Neighbour {
  readonly kind: Exclude<(typeof NEIGHBOURS)[number], 'none'>;
  readonly fate: 'deserted' | 'monster' | undefined;
  readonly population: number;
}

export interface CastleFacts {
  readonly form: string;
  /** Its row of Castle Sizes. */
  readonly size: string;
  readonly inhabitants: Inhabitants;
  readonly master: Master | undefined;
  readonly defences: Defences;
  readonly settlement: Neighbour | undefined;
  readonly position: Position | undefined;
}

/** The castle procedure, in its own order. */
export function rollCastleFacts(roller: Roller, charter: Charter): CastleFacts {
  const [type, row] = settle(roller, 'type', CASTLE_TYPE, charter.type);
  const size = row.plain('Size');
  const [inhabitants] = settle(roller, 'inhabitants', inhabitantsOf(size, row), charter.inhabitants);
  const lordly = inhabitants === 'character';
  return {
    form: row.plain('Form') || 'castle',
    size,
    inhabitants,
    master: lordly ? rollMaster(roller, charter.setting, size) : undefined,
    defences: rollDefences(roller, type, row, charter),
    settlement: rollNeighbour(roller, type, lordly, charter),
    position: lordly && !charter.tied ? rollPosition(roller, type) : undefined,
  };
}

function settle<Meaning extends string>(
  roller: Roller,
  field: string,
  orders: Orders<Meaning>,
  given: Meaning | undefined,
): [Meaning, Result] {
  if (given === undefined) return orders.roll(roller, field);
  const row = orders.take(roller, field, 'forced', given);
  if (row) return [given, row];
  throw new InputError(`${orders.name} needs a row for ${given}. Add one.`, roller.tables.get(orders.name).table);
}

function inhabitantsOf(size: string, row: Result): Orders<Inhabitants> {
  const orders = INHABITANTS_BY_SIZE.get(size.toLowerCase());
  if (orders) return orders;
  throw new InputError(`This row of ${row.table.table.name} needs a size of Small, Medium or Large.`, row.origin);
}

function rollMaster(roller: Roller, setting: Charter['setting'], size: string): Master {
  const row = roller.roll('master', `${capitalised(setting)} Castle Masters`);
  const levels = row.plain(1).split('/');
  const classes = row
    .plain(0)
    .split('/')
    .map((name, i) => {
      const dice = blaming(row.origin, () =>
        parseDice((levels[i] ?? levels[0]!).replace(/^\s*(\d+)(?:st|nd|rd|th)\s*$/, '$1')),
      );
      return { class: capitalised(name.trim()), level: roller.onDice(dice, row.table.table) };
    });
  const { class: name, level } = classes[0]!;
  const ranks =
    roller.find('master', 'Class Ranks', name, { level }) ?? roller.look('master', 'Class Ranks', 'Any other');
  const bonus = roller.look('master', 'Castle Sizes', size).amount('Rank bonus');
  const rank =
    setting === 'western'
      ? roller.look('master', 'Social Ranks', ranks.amount('Social rank') + bonus)
      : roller.roll('master', 'Birth Ranks', { modifier: ranks.amount('Birth bonus') + bonus });
  return { classes, rank: rank.plain() };
}

function rollNeighbour(roller: Roller, type: CastleType, lordly: boolean, charter: Charter): Neighbour | undefined {
  const modifier = modifiersOf(roller, charter, 'Settlement').reduce((sum, each) => sum + each, 0);
  const only = (kind: string): boolean =>
    !(charter.settled && kind === 'none') && !(charter.noCities && kind === 'city');
  const limited = charter.settled || charter.noCities;
  const [kind] = NEIGHBOURS_BY_TYPE.get(type)!.roll(roller, 'settlement', limited ? { modifier, only } : { modifier });
  if (kind === 'none') return undefined;
  const row = roller.look('settlement', 'Castle Settlements', kind);
  const [held] = lordly
    ? []
    : inhabitantsOf(row.plain('Counts as'), row).roll(roller, 'settlement', {
        modifier: row.amount('Inhabitants modifier'),
      });
  const fate = held === 'deserted' || held === 'monster' ? held : undefined;
  return { kind, fate, population: fate ? 0 : row.amount('Population') };
}
