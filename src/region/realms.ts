import { type Founded, foundCastle, type Seat } from '../castle/castle.ts';
import type { Charter } from '../castle/facts.ts';
import { buildInterior } from '../castle/interior.ts';
import { closePolitics, type Realm, realmAbroad } from '../castle/politics.ts';
import { castleRule } from '../castle/position.ts';
import { type Cell, flood, hexesApart, isLand } from '../hex/atlas.ts';
import type { Find } from '../wilderness/roads/network.ts';
import { onCoast } from '../wilderness/rules.ts';
import { sitesForLords } from './guarantees.ts';
import { freeLandNear, type Land, localeOf } from './land.ts';

export function charterAt({ region, noCities }: Land, cell: Cell): Charter {
  return { setting: region.draft.settings.setting, land: cell.hex.terrain, coast: onCoast(cell), noCities };
}

function found(land: Land, cell: Cell, charter: Partial<Charter>, name?: string, town?: Founded['town']): Seat {
  land.network.occupied.add(cell);
  const making = land.region.child('castle', cell.number);
  return foundCastle(making, localeOf(land, cell, name), { ...charterAt(land, cell), ...charter }, { town });
}

type CastleFind = Extract<Find, { kind: 'castle' }>;

const townsAmong = (finds: readonly Find[]): Map<Cell, Extract<Find, { kind: 'settlement' }>> =>
  new Map(finds.filter((find) => find.kind === 'settlement').map((find) => [find.cell, find]));

function foundAt(land: Land, { cell, name, tower }: CastleFind, towns: ReturnType<typeof townsAmong>): Seat {
  const town = towns.get(cell);
  const base = cell === land.base ? ({ inhabitants: 'character', settled: true } as const) : {};
  // A hex's one label names its settlement, if it has one.
  return found(land, cell, { type: tower ? 'B' : undefined, ...base }, name === town?.name ? undefined : name, town);
}

/** One castle that comes after or before the rest. Any lords that it is tied to lie off the map. */
export function raiseAlone(land: Land, find: CastleFind, finds: readonly Find[] = []): void {
  const seat = foundAt(land, find, townsAmong(finds));
  closePolitics([seat], realmAbroad(charterAt(land, find.cell)));
  buildInterior(seat, land.theme);
}

/** Rolls the castles that were found, adds lords until there are enough, and ties them to each other. */
export function raiseCastles(land: Land, finds: readonly Find[], wantedLords: number): Seat[] {
  const { network } = land;
  const towns = townsAmong(finds);
  const seats = finds.filter((find) => find.kind === 'castle').map((find) => foundAt(land, find, towns));
  const lords = seats.filter(({ castle }) => castle.master).map(({ castle }) => network.cell(castle.hex!));
  for (const cell of sitesForLords(land, lords, wantedLords - lords.length))
    seats.push(found(land, cell, { inhabitants: 'character' }));
  seats.push(...closePolitics(seats, realmOf(land, seats)));
  for (const seat of seats) if (!seat.distant) buildInterior(seat, land.theme);
  return seats;
}

const TIE_MILES = 'Miles between tied castles';
const inHexes = ({ hexMiles }: Land, miles: number): number => Math.max(1, Math.round(miles / hexMiles));

/** The most hexes that may lie between tied castles. */
export const tieReach = (land: Land): number =>
  inHexes(land, land.region.look('politics', 'Castle Rules', TIE_MILES).dice(1)?.high ?? 0);

function realmOf(land: Land, seats: readonly Seat[]): Realm {
  const { network } = land;
  const reach = tieReach(land);
  const byCell = new Map(seats.map((seat) => [network.cell(seat.castle.hex!), seat]));
  return {
    near: ({ castle }) =>
      flood(network.cell(castle.hex!), isLand, reach)
        .slice(1)
        .flatMap((cell) => byCell.get(cell) ?? []),
    found(tying, type, slot) {
      const { making, castle } = tying;
      const from = network.cell(castle.hex!);
      const away = inHexes(land, castleRule(making, TIE_MILES));
      const off = (cell: Cell): number => Math.abs(hexesApart(cell, from) - away);
      const [cell] = making.stream
        .shuffled(isLand(from) ? freeLandNear(land, from, reach) : [])
        .sort((a, b) => off(a) - off(b));
      if (!cell) return realmAbroad(charterAt(land, from)).found(tying, type, slot);
      const seat = found(land, cell, { type, inhabitants: 'character', tied: true });
      land.join(cell);
      return seat;
    },
  };
}
