import type { Stream } from '../../dice/stream.ts';
import type { Chamber, Diggings } from './diggings.ts';
import type { Forms } from './forms.ts';
import type { Page } from './page.ts';
import type { Form } from './rooms.ts';
import { below, dig, fits, reflectedSprout, type Sprout, sproutAhead, sproutFrom } from './sprouts.ts';

/** What every stage of digging a floor works with. */
export interface Dig {
  readonly stream: Stream;
  readonly forms: Forms;
  readonly diggings: Diggings;
}

/** Corridors between new rooms stay within this part of the floor, which leaves some for the loops. */
const CORRIDOR_SHARE = 0.16;

/**
 * The processional way: rooms in line with the first, one of them a great hall. It stops about `margin` squares short of
 * the far side of the page, and returns its last room.
 */
export function growSpine({ stream, forms, diggings }: Dig, rooms: number, page: Page, margin: number): Chamber {
  const most = Math.min(Math.round(Math.sqrt(rooms) * (margin > 0 ? 1.2 : stream.between(0.4, 0.8))), rooms - 1);
  const hall = rooms >= (margin > 0 ? 16 : 7) ? below(stream, rooms >= 30 ? 3 : 2) : -1;
  let last = diggings.chambers[0]!;
  for (let i = 0; i < most; i++) {
    let form = i === hall ? forms.grand(false, rooms >= 24) : forms.any(false);
    for (let tries = 0; form.width % 2 === 0 && tries < 5; tries++) form = forms.any(false);
    const sprout = sproutAhead(last, form, stream.pick([1, 1, 1, 1, 2, 3]));
    if (i > Math.max(hall, 0) && page.squaresAhead(sprout.room) < margin) break;
    last = dig(diggings, sprout);
  }
  return last;
}

/** Digs the mirror image of a new room as well, if there is rock for it. */
function digTwin(diggings: Diggings, sprout: Sprout, chamber: Chamber): Chamber | undefined {
  const { twin, mirror } = sprout.parent;
  if (!twin || !mirror || twin.spareDoors <= 0) return undefined;
  const image = reflectedSprout(sprout, twin, mirror);
  if (!fits(diggings, image)) return undefined;
  const other = dig(diggings, image);
  chamber.twin = other;
  other.twin = chamber;
  chamber.mirror = other.mirror = mirror;
  return other;
}

/** A chamber is passed over once this many rooms have failed to fit beside it. */
const PATIENCE = 12;
/** A form is tried in this many places, so that large rooms are not crowded out by small ones. */
const TRIES = 60;
/** Rooms sprout from the oldest few chambers that are still open, which fills the page from the middle outward. */
const FRONT = 12;
const ROOMS_TO_A_HALL = 22;

/** Adds rooms to `parents`, and to those rooms in turn, until the floor has `total`. */
export function growWings(work: Dig, total: number, page: Page, natural: boolean, parents: readonly Chamber[]): void {
  const { stream, forms, diggings } = work;
  const { chambers } = diggings;
  const symmetry = natural ? 0 : stream.between(0.8, 1);
  const firstNew = chambers.length;
  const open = parents.map((chamber) => ({ chamber, patience: PATIENCE * 3 }));
  let nextHall = firstNew + (natural ? 2 : ROOMS_TO_A_HALL);
  let fruitless = 0;

  /** The chambers near the rim get another chance on a larger page. If they are all walled in, any chamber may serve. */
  function enlarge(): void {
    const rim = [...parents, ...chambers.slice(firstNew)].filter(({ room }) => page.remoteness(room.box) > 0.5);
    if (++fruitless > 4) diggings.allowMoreDoors();
    for (const chamber of fruitless > 3 ? chambers : rim) open.push({ chamber, patience: PATIENCE });
    page.enlarge();
  }

  function place(form: Form): void {
    const longest = Math.max(1, diggings.spareCorridor(CORRIDOR_SHARE));
    for (let tries = 0; tries < TRIES; tries++) {
      while (open.length === 0) enlarge();
      const at = below(stream, Math.min(open.length, FRONT));
      const entry = open[at]!;
      const sprout = sproutFrom(stream, diggings, entry.chamber, form, longest);
      if (!sprout || page.remoteness(sprout.room.box) > 1 || !fits(diggings, sprout)) {
        if (--entry.patience === 0) open.splice(at, 1);
        continue;
      }
      const chamber = dig(diggings, sprout);
      fruitless = 0;
      open.push({ chamber, patience: PATIENCE });
      const twin = chambers.length < total && stream.chance(symmetry) && digTwin(diggings, sprout, chamber);
      if (twin) open.push({ chamber: twin, patience: PATIENCE });
      return;
    }
  }

  while (chambers.length < total) {
    const grand = total >= 7 && chambers.length >= nextHall;
    if (grand) nextHall += ROOMS_TO_A_HALL;
    place(grand ? forms.grand(natural, total >= 14) : forms.any(natural));
  }
}
