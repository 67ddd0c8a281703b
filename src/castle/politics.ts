import { CASTLE_TYPES, type CastleType } from '../campaign/vocabulary.ts';
import type { Seat } from './castle.ts';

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

const rankOf = ({ castle }: Seat): number => CASTLE_TYPES.indexOf(castle.type);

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
    const liege = realm.near(seat).find((other) => wants.get(other)?.vassals.length && mayCommand(other, seat));
    if (liege) {
      const { vassals } = wants.get(liege)!;
      vassals.splice(Math.max(0, vassals.indexOf(seat.castle.type)), 1);
    }
    swear(seat, liege ?? found(seat, wanting.liege, 'liege'));
  }
  for (const [seat, wanting] of wants) {
    wanting.vassals.forEach((type, i) => swear(found(seat, type, `vassal ${i}`), seat));
    for (; wanting.allies > 0; wanting.allies--) {
      const ally = realm.near(seat).find((other) => wants.get(other)?.allies && mayAlly(seat, other));
      if (ally) wants.get(ally)!.allies--;
      treat(seat, ally ?? found(seat, seat.castle.type, `ally ${wanting.allies}`));
    }
  }
  return made;
}

/** A liege is of a larger type, by no more than the dice allow, or the same at either end of the scale. */
function mayCommand(liege: Seat, vassal: Seat): boolean {
  const { draft } = liege.making;
  const steps = rankOf(liege) - rankOf(vassal);
  const most = liege.making.look('politics', 'Castle Rules', 'Types between liege and vassal').dice(1)?.high ?? 0;
  if (steps < 0 || steps > most || (steps === 0 && rankOf(liege) % (CASTLE_TYPES.length - 1) !== 0)) return false;
  for (let above: string | null = liege.castle.id; above; above = draft.get(above, 'castle').liege) {
    if (above === vassal.castle.id) return false;
  }
  return true;
}

function mayAlly({ castle: a }: Seat, { castle: b }: Seat): boolean {
  return a.type === b.type && !a.allies.includes(b.id) && a.liege !== b.id && b.liege !== a.id;
}

function swear(vassal: Seat, liege: Seat): void {
  vassal.castle.liege = liege.castle.id;
  vassal.castle.tax = vassal.making.text('tax', 'Vassal Taxes', { deck: vassal.making.draft.deck });
}

function treat(a: Seat, b: Seat): void {
  a.castle.allies.push(b.castle.id);
  b.castle.allies.push(a.castle.id);
  const treaty = a.making.child('treaty', b.castle.id);
  treaty.done({ ally: b.castle.id, terms: treaty.text('terms', 'Treaties', { deck: treaty.draft.deck }) });
}
