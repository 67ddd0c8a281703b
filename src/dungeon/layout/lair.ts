import type { Box } from '../../plan/geometry.ts';
import { type Chamber, CORRIDOR, type Diggings, takesDoor } from './diggings.ts';
import { ROCK, type Square, turned } from './grid.ts';
import { type Dig, growWings } from './growth.ts';
import { LANDSCAPE, type Page } from './page.ts';
import { type Form, outlineOf, socketsOf, squareBeyond } from './rooms.ts';
import { findRoute } from './routes.ts';
import { dig, fits, type Sprout, sproutAhead, sproutFrom } from './sprouts.ts';

function mark({ grid }: Diggings, squares: readonly Square[], owner: number): void {
  for (const [x, y] of squares) grid.claim(x, y, owner);
}

/** Keeps the rock beyond the end of the spine, where builders would put their greatest room. */
export function reserveSanctum({ stream, diggings }: Dig, end: Chamber, form: Form): Sprout {
  const sanctum = sproutAhead(end, form, stream.pick([1, 1, 3]));
  diggings.grid.claimBox(sanctum.room.box, CORRIDOR);
  mark(diggings, sanctum.squares, CORRIDOR);
  return sanctum;
}

/** Tells whether a room beyond a chamber would be within so many steps of being the deepest. */
function depthTest(diggings: Diggings): (chamber: Chamber, shortfall?: number) => boolean {
  const depths = diggings.depths();
  const deepest = Math.max(...depths);
  return ({ index }, shortfall = 0) => depths[index]! + 1 + shortfall >= deepest;
}

/** A way into the sanctum from one of the deepest chambers, by its front wall or a side. */
function deepWayInto(diggings: Diggings, { room }: Sprout): Sprout | undefined {
  const { grid, chambers } = diggings;
  const isDeep = depthTest(diggings);
  const sockets = socketsOf(outlineOf(room), room.box);
  for (const quarters of room.form.shape === 'chasm' ? [2] : [2, 1, 3]) {
    const wall = turned(room.heading, quarters);
    const [first, last] = sockets[wall]!;
    const start = squareBeyond(room.box, wall, (first + last) >> 1);
    const route = findRoute(grid, start, wall, { squares: 13, bends: 2 }, (to, x, y, heading) => {
      return isDeep(chambers[to]!) && takesDoor(chambers[to]!, turned(heading, 2), x, y);
    });
    if (route)
      return {
        parent: chambers[route.to]!,
        leaving: turned(route.arriving, 2),
        squares: route.squares.reverse(),
        room,
      };
  }
  return undefined;
}

/** The height of the page that would hold both boxes, and a little for any growth at all. */
function pageFor(a: Box, b: Box): number {
  const width = Math.max(a.right, b.right) - Math.min(a.left, b.left);
  const height = Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top);
  return Math.max(width / LANDSCAPE, height) + (width + height) / 4;
}

/** Adds a great dead-end room for the boss beyond one of the deepest chambers, wherever it sticks out least. */
export function digLair({ stream, diggings }: Dig, formBeyond: (parent: Chamber) => Form): void {
  const isDeep = depthTest(diggings);
  const extent = diggings.extent;
  let best: Sprout | undefined;
  let least = Infinity;
  // Each depth has several rounds before a shallower one is let in.
  for (let shortfall = 0; !best; shortfall += 0.25) {
    if (shortfall > 4) diggings.allowMoreDoors();
    for (const parent of diggings.chambers.filter((chamber) => isDeep(chamber, shortfall))) {
      const form = formBeyond(parent);
      for (let tries = 0; tries < 12; tries++) {
        // In line with the room before it, a lair is worth some extra page.
        const inLine = tries === 0 && !parent.natural;
        const sprout = inLine ? sproutAhead(parent, form, 1) : sproutFrom(stream, diggings, parent, form, 6);
        if (!sprout) continue;
        const cost = pageFor(extent, sprout.room.box) + sprout.squares.length / 2 - (inLine ? 3 : 0);
        if (cost < least && fits(diggings, sprout)) [best, least] = [sprout, cost];
      }
    }
  }
  dig(diggings, best);
}

/**
 * Digs the last two rooms of a floor that has a sanctum. If one of the deepest chambers can lead to it, it is the lair
 * and the other room is a plain one. If not, it is a hall at the end of the spine, and the lair goes elsewhere.
 */
export function digSanctum(work: Dig, sanctum: Sprout, page: Page): void {
  const { forms, diggings } = work;
  mark(diggings, sanctum.squares, ROCK);
  const lair = deepWayInto(diggings, sanctum);
  if (!lair) {
    dig(diggings, sanctum);
    digLair(work, () => forms.grand(false, false));
    return;
  }
  mark(diggings, lair.squares, CORRIDOR);
  const isDeep = depthTest(diggings);
  growWings(
    work,
    diggings.chambers.length + 1,
    page,
    false,
    diggings.chambers.filter((chamber) => !isDeep(chamber)).reverse(),
  );
  dig(diggings, lair);
}
