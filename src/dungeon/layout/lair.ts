import { type Box, boxAround } from '../../plan/geometry.ts';
import { type Chamber, CORRIDOR } from './diggings.ts';
import { ROCK } from './grid.ts';
import type { Dig } from './growth.ts';
import { LANDSCAPE } from './page.ts';
import type { Form } from './rooms.ts';
import { dig, fits, type Sprout, sproutAhead, sproutFrom } from './sprouts.ts';

/** Keeps the rock beyond the end of the spine, where builders would put their greatest room. */
export function reserveSanctum({ stream, diggings }: Dig, end: Chamber, form: Form): Sprout {
  const sanctum = sproutAhead(end, form, stream.pick([1, 1, 2, 3]));
  mark(diggings, sanctum, CORRIDOR);
  return sanctum;
}

function mark({ grid }: Dig['diggings'], { room, squares }: Sprout, owner: number): void {
  grid.claimBox(room.box, owner);
  for (const [x, y] of squares) grid.claim(x, y, owner);
}

/** The height of the page that would hold both boxes. */
function pageFor(a: Box, b: Box): number {
  const width = Math.max(a.right, b.right) - Math.min(a.left, b.left);
  const height = Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top);
  return Math.max(width / LANDSCAPE, height) + (width + height) / 4;
}

/**
 * Adds a great dead-end room for the boss, at least as deep as any other if there is rock for that. It is the sanctum
 * if that proves deep enough, and otherwise wherever it sticks out least.
 */
export function digLair(work: Dig, formBeyond: (parent: Chamber) => Form, sanctum?: Sprout): void {
  const { stream, diggings } = work;
  const depths = diggings.depths();
  const deepest = Math.max(...depths);
  if (sanctum) mark(diggings, sanctum, ROCK);
  if (sanctum && depths[sanctum.parent.index]! >= deepest - 1) {
    dig(diggings, sanctum);
    return;
  }
  const extent = boxAround(diggings.chambers.flatMap(({ outline }) => outline));
  let best: Sprout | undefined;
  let least = Infinity;
  for (let shortfall = 1; !best; shortfall++) {
    for (const parent of diggings.chambers.filter(({ index }) => depths[index]! >= deepest - shortfall)) {
      const form = formBeyond(parent);
      for (let tries = 0; tries < 10; tries++) {
        const sprout = sproutFrom(stream, diggings, parent, form, 6);
        if (!sprout) continue;
        const cost = pageFor(extent, sprout.room.box) + sprout.squares.length / 2 - depths[parent.index]! * 2;
        if (cost < least && fits(diggings, sprout)) [best, least] = [sprout, cost];
      }
    }
  }
  dig(diggings, best);
}
