import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { CASTLE_TYPES, type CastleType } from '../campaign/vocabulary.ts';
import type { Text } from '../text/spans.ts';
import { foundCastle, type Seat } from './castle.ts';
import type { Charter } from './facts.ts';

/** Where the castles of a tie can be found or put. */
export interface Realm {
  /** The other castles that are near enough to be tied to this one. */
  near(seat: Seat): readonly Seat[];
  /** A new character's castle for a tie: within reach if there is room, and otherwise off the map. */
  found(seat: Seat, type: CastleType, slot: string): Seat;
}

/** The ties that a castle rolled and has still to fill. */
interface Wanting {
  allies: number;
  liege: CastleType | null;
  readonly vassals: CastleType[];
}

const rankOf = ({ type }: Castle): number => CASTLE_TYPES.indexOf(type);

/**
 * Turns every castle's rolled position into ties with real castles, and returns those that had to be made. They roll no
 * position of their own, which is what lets the politics end.
 */
export function closePolitics(seats: readonly Seat[], realm: Realm): Seat[] {
  const wants = new Map<Seat, Wanting>();
  for (const seat of seats) {
    const { position } = seat.facts;
    if (position)
      wants.set(seat, {
        allies: position.allyTypes.length,
        liege: position.liegeType,
        vassals: [...position.vassalTypes],
      });
  }
  const made: Seat[] = [];
  const found = (seat: Seat, type: CastleType, slot: string): Seat =>
    made[made.push(realm.found(seat, type, slot)) - 1]!;

  for (const [seat, wanting] of wants) {
    if (!wanting.liege) continue;
    const liege = realm
      .near(seat)
      .find((other) => wants.get(other)?.vassals.length && mayCommand(seat.making, other.castle, seat.castle));
    if (liege) {
      const { vassals } = wants.get(liege)!;
      vassals.splice(Math.max(0, vassals.indexOf(seat.castle.type)), 1);
    }
    swear(seat.making, seat.castle, (liege ?? found(seat, wanting.liege, 'liege')).castle);
  }
  for (const [seat, wanting] of wants) {
    for (const [i, type] of wanting.vassals.entries()) {
      const vassal = found(seat, type, `vassal ${i}`);
      swear(vassal.making, vassal.castle, seat.castle);
    }
    for (; wanting.allies > 0; wanting.allies--) {
      const ally = realm.near(seat).find((other) => wants.get(other)?.allies && mayAlly(seat, other));
      if (ally) wants.get(ally)!.allies--;
      treat(seat.making, seat.castle, (ally ?? found(seat, seat.castle.type, `ally ${wanting.allies}`)).castle);
    }
  }
  return made;
}

/** A liege is of a larger type, by no more than the dice allow, or the same at either end of the scale. */
export function mayCommand(making: Making, liege: Castle, vassal: Castle): boolean {
  const steps = rankOf(liege) - rankOf(vassal);
  const most = making.look('politics', 'Castle Rules', 'Types between liege and vassal').dice(1)?.high ?? 0;
  if (steps < 0 || steps > most || (steps === 0 && rankOf(liege) % (CASTLE_TYPES.length - 1) !== 0)) return false;
  return !isUnder(making.draft, liege, vassal);
}

/** Whether a castle is another, or owes it fealty through any chain of lieges. */
export function isUnder(lookup: Lookup, castle: Castle, other: Castle): boolean {
  for (let above: string | null = castle.id; above && lookup.has(above); above = lookup.get(above, 'castle').liege) {
    if (above === other.id) return true;
  }
  return false;
}

/** A realm with no room: every castle that a tie calls for lies somewhere off the map. */
export function realmAbroad(charter: Charter): Realm {
  return {
    near: () => [],
    found: ({ making, locale }, type, slot) =>
      foundCastle(
        making.child('castle', slot),
        { ...locale, hex: null, name: undefined },
        { ...charter, type, inhabitants: 'character', tied: true, settled: false },
        { distant: true },
      ),
  };
}

function mayAlly({ castle: a }: Seat, { castle: b }: Seat): boolean {
  return a.type === b.type && !a.allies.includes(b.id) && a.liege !== b.id && b.liege !== a.id;
}

/** `making` is the vassal's. */
export function swear(making: Making, vassal: Castle, liege: Castle): void {
  vassal.liege = liege.id;
  vassal.tax = rollTax(making);
}

export const rollTax = (vassal: Making): Text => vassal.text('tax', 'Vassal Taxes', { deck: vassal.draft.deck });

/** `making` is the first castle's, which holds the treaty. */
export function treat(making: Making, castle: Castle, ally: Castle): void {
  castle.allies = [...castle.allies, ally.id];
  ally.allies = [...ally.allies, castle.id];
  makeTreaty(making.child('treaty', ally.id), ally.id);
}

export function makeTreaty(treaty: Making<'treaty'>, ally: string): void {
  treaty.done({ ally, terms: treaty.text('terms', 'Treaties', { deck: treaty.draft.deck }) });
}
