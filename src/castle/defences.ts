import type { Defences } from '../campaign/entities/castle.ts';
import type { CastleType } from '../campaign/vocabulary.ts';
import type { Terrain } from '../hex/terrain.ts';
import { InputError } from '../input/error.ts';
import { Orders } from '../tables/orders.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';

export interface Land {
  readonly land: Terrain;
  readonly coast: boolean;
}

const MOAT_BRIDGE = Orders.of('Moat Bridge', ['bridge', 'drawbridge']);
const INNERMOST_WALL = Orders.of('Innermost Wall', ['open', 'one building']);
export const DEFENCE_ORDERS = [MOAT_BRIDGE, INNERMOST_WALL];

/** As much as a plan has room for. */
export const PLAN_ROOM = { walls: 6, towers: 8, tunnelLevels: 20 };

/** The modifiers of the land and the coast in one column. A dash, which means never, is `-Infinity`. */
export function modifiersOf(roller: Roller, { land, coast }: Land, column: string): number[] {
  return [land, ...(coast ? ['coast'] : [])].flatMap(
    (name) => roller.find(roller.field, 'Castle Modifiers', name)?.amount(column, -Infinity) ?? [],
  );
}

export function rollDefences(roller: Roller, type: CastleType, typeRow: Result, land: Land): Defences {
  const row = roller.look('towers', 'Physical Characteristics of a Castle', type);
  const has = (field: string, column: string, modifier: number): boolean =>
    roller.percent(field, row, column, modifier);
  const sum = (column: string): number => modifiersOf(roller, land, column).reduce((total, each) => total + each, 0);
  const wet = modifiersOf(roller, land, 'Moat');
  const count = (amount: number, what: keyof typeof PLAN_ROOM): number => {
    if (amount >= 0 && amount <= PLAN_ROOM[what]) return amount;
    throw new InputError(
      `A castle's plan has room for ${PLAN_ROOM.walls} walls, ${PLAN_ROOM.towers} towers on each and ${PLAN_ROOM.tunnelLevels} levels of tunnels, and this row gave ${amount}.`,
      row.origin,
    );
  };

  const moat = has('moat', 'Moat', wet.includes(-Infinity) ? -Infinity : Math.max(0, ...wet)) ? rollMoat(roller) : null;
  const wooden = has('wooden', 'Wooden', sum('Wooden'));
  const towers = Array.from({ length: Math.max(1, count(row.amount('Walls'), 'walls')) }, () =>
    count(row.amount('Towers', 0), 'towers'),
  );
  const solid = INNERMOST_WALL.roll(roller, 'solid')[0] === 'one building';
  const gatehouse = has('gatehouse', 'Gatehouse', 0);
  const levels = roller.look('tunnelLevels', 'Castle Sizes', typeRow.plain('Size'));
  const tunnelLevels = has('tunnelLevels', 'Tunnels', sum('Tunnels'))
    ? count(levels.amount('Tunnel levels'), 'tunnelLevels')
    : 0;
  const [ballistae = 0, catapults = 0, cauldrons = 0] = ['Ballistae', 'Catapults', 'Cauldrons'].map((column) =>
    typeRow.amount(column, 0),
  );
  return { type, moat, wooden, towers, solid, gatehouse, tunnelLevels, artillery: { ballistae, catapults, cauldrons } };
}

export function rollMoat(roller: Roller): Defences['moat'] {
  const [bridge] = MOAT_BRIDGE.roll(roller, 'moat');
  const size = roller.roll('moat', 'Moat Size');
  return { bridge, widthFeet: size.amount(0), depthFeet: size.amount(1) };
}
