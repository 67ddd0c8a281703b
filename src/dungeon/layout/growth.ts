import type { Stream } from '../../dice/stream.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Chamber, Diggings } from './diggings.ts';
import type { Forms } from './forms.ts';
import { type Heading, type Square, STEP_X, STEP_Y } from './grid.ts';
import type { Form } from './rooms.ts';
import { below, dig, fits, reflectedSprout, type Sprout, sproutAhead, sproutFrom } from './sprouts.ts';

/** What every stage of digging a floor works with. */
export interface Dig {
  readonly stream: Stream;
  readonly forms: Forms;
  readonly diggings: Diggings;
}

/** The oval that rooms are kept in, so that a floor fills a page instead of sprawling. */
export interface Page {
  readonly x: number;
  readonly y: number;
  halfWidth: number;
  halfHeight: number;
}

const ASPECT = 1.35;

/** A page of so many squares that lies ahead of `start`. */
export function pageAhead(start: Square, heading: Heading, squares: number): Page {
  const halfHeight = Math.sqrt(squares / Math.PI / ASPECT);
  const halfWidth = halfHeight * ASPECT;
  const x = start[0] + 0.5 + STEP_X[heading] * halfWidth * 0.85;
  return { x, y: start[1] + 0.5 + STEP_Y[heading] * halfHeight * 0.85, halfWidth, halfHeight };
}

/** Less than 1 for a box whose centre is on the page. */
export function remoteness(page: Page, { left, top, right, bottom }: Box): number {
  const x = ((left + right) / 2 - page.x) / page.halfWidth;
  const y = ((top + bottom) / 2 - page.y) / page.halfHeight;
  return x * x + y * y;
}

/** The processional way: rooms in line with the first, one of them a great hall. */
export function growSpine({ stream, forms, diggings }: Dig, rooms: number, page: Page): void {
  const length = Math.min(Math.round(Math.sqrt(rooms) * stream.between(0.35, 0.7)), rooms - 1);
  const hall = rooms >= 7 ? below(stream, Math.min(length, 3)) : -1;
  for (let i = 0; i < length; i++) {
    let form = i === hall ? forms.grand(false, rooms >= 16) : forms.any(false);
    for (let tries = 0; form.width % 2 === 0 && tries < 5; tries++) form = forms.any(false);
    const sprout = sproutAhead(diggings.chambers.at(-1)!, form, stream.pick([1, 1, 1, 3, 3, 5]));
    if (i > hall && remoteness(page, sprout.room.box) > 0.7) return;
    dig(diggings, sprout);
  }
}

/** Digs the mirror image of a new room as well, if there is rock for it. */
function digTwin(diggings: Diggings, sprout: Sprout, chamber: Chamber): Chamber | undefined {
  const { twin, mirror } = sprout.parent;
  if (!twin || !mirror) return undefined;
  const image = reflectedSprout(sprout, twin, mirror);
  if (!fits(diggings, image)) return undefined;
  const other = dig(diggings, image);
  chamber.twin = other;
  other.twin = chamber;
  chamber.mirror = other.mirror = mirror;
  return other;
}

/** A chamber is passed over once this many rooms have failed to fit beside it. */
const PATIENCE = 14;
/** A form is tried in this many places, so that large rooms are not crowded out by small ones. */
const TRIES = 40;
const ROOMS_TO_A_HALL = 22;

/** Adds rooms to `parents`, and to those rooms in turn, until the floor has `total`. */
export function growWings(work: Dig, total: number, page: Page, natural: boolean, parents: readonly Chamber[]): void {
  const { stream, forms, diggings } = work;
  const { chambers } = diggings;
  const symmetry = natural ? 0 : stream.between(0.7, 0.95);
  const firstNew = chambers.length;
  const open = parents.map((chamber) => ({ chamber, patience: PATIENCE * 2 }));
  let nextHall = natural ? firstNew + 2 : ROOMS_TO_A_HALL;
  let widenings = 0;

  /** Every chamber near the rim gets another chance on a larger page. */
  function widen(): void {
    page.halfWidth += ASPECT * 1.5;
    page.halfHeight += 1.5;
    // Parents that are walled in would never do, so in the end any chamber may serve.
    const hopeful = ++widenings > 6 ? chambers : [...parents, ...chambers.slice(firstNew)];
    const rim = chambers.length > 60 && widenings <= 6 ? 0.45 : 0;
    for (const chamber of hopeful)
      if (remoteness(page, chamber.room.box) >= rim) open.push({ chamber, patience: PATIENCE });
  }

  function place(form: Form): void {
    for (let tries = 0; tries < TRIES; tries++) {
      while (open.length === 0) widen();
      const at = below(stream, Math.min(open.length, 12));
      const entry = open[at]!;
      const sprout = sproutFrom(stream, diggings, entry.chamber, form);
      if (!sprout || remoteness(page, sprout.room.box) > 1 || !fits(diggings, sprout)) {
        if (--entry.patience === 0) open.splice(at, 1);
        continue;
      }
      const chamber = dig(diggings, sprout);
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

/** Adds a great dead-end room beyond the deepest chamber that has rock enough beside it. */
export function growLair({ stream, forms, diggings }: Dig, page: Page, huge: boolean): void {
  const deepestFirst = diggings.nearestFirst().reverse();
  for (let turn = 0; ; turn++) {
    const parent = deepestFirst[turn % deepestFirst.length]!;
    const form = forms.grand(parent.natural, huge);
    let best: Sprout | undefined;
    let least = Infinity;
    for (let tries = 0; tries < 24; tries++) {
      const sprout = sproutFrom(stream, diggings, parent, form);
      if (!sprout) continue;
      const cost = remoteness(page, sprout.room.box) + sprout.squares.length / 20;
      if (cost < least && fits(diggings, sprout)) [best, least] = [sprout, cost];
    }
    if (best) return void dig(diggings, best);
  }
}
