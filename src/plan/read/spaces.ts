import { midpoint } from '../geometry.ts';
import type { Door, Space } from '../model.ts';
import type { Point } from '../point.ts';
import type { DoorKind } from '../vocabulary.ts';
import { inscribed } from './shapes.ts';
import { reversed, type Sketch, type SketchedRoom, type Square, STEPS } from './sketch.ts';
import { cornersOf, ROCK, type Stretch, type Tiles } from './tiles.ts';

/** Floor that no space has yet. */
const UNCLAIMED = -2;

export const neighboursOf = ([x, y]: Square): Square[] =>
  Object.values(STEPS).map(([east, south]) => [x + east, y + south]);

/** One of the two spaces that a door's square is cut into. */
interface Half {
  readonly other: number;
  readonly kind: DoorKind;
  readonly way: Point;
}

/**
 * Numbers the spaces: the rooms in order, then two halves for each door, then corridors. Corridors are cut at every
 * junction, so that the players' map can leave out a branch that leads only to a secret door.
 */
export function divide({ rooms, corridors, doors }: Sketch, tiles: Tiles): Map<number, Half> {
  for (const square of corridors) tiles.claim(square, UNCLAIMED);
  rooms.forEach(({ squares }, room) => squares.forEach((square) => tiles.claim(square, room)));
  let next = rooms.length;
  const halves = new Map<number, Half>();
  for (const { at, way, kind } of doors) {
    if (tiles.ownerAt(at) !== UNCLAIMED) continue;
    tiles.claim(at, next, way);
    tiles.claim(at, next + 1, reversed(way));
    halves.set(next, { other: next + 1, kind, way }).set(next + 1, { other: next, kind, way });
    next += 2;
  }
  const isJunction = (square: Square) =>
    neighboursOf(square).filter((other) => tiles.ownerAt(other) !== ROCK).length > 2;
  for (const start of corridors) {
    if (tiles.ownerAt(start) !== UNCLAIMED) continue;
    const [piece, junction] = [[start], isJunction(start)];
    tiles.claim(start, next);
    for (const square of piece) {
      for (const other of neighboursOf(square)) {
        if (tiles.ownerAt(other) !== UNCLAIMED || isJunction(other) !== junction) continue;
        tiles.claim(other, next);
        piece.push(other);
      }
    }
    next++;
  }
  return halves;
}

/** A door wherever two spaces meet, except at the sides of a door's square, which are its jambs. */
export function doorsBetween(rings: ReadonlyMap<number, Stretch[][]>, halves: ReadonlyMap<number, Half>): Door[] {
  const doors: Door[] = [];
  for (const [space, edges] of rings) {
    for (const { from, to, beyond } of edges.flat()) {
      if (beyond <= space) continue;
      const jamb = [space, beyond].some(
        (side) => halves.has(side) && (halves.get(side)!.way[1] === 0) === (from[1] === to[1]),
      );
      const half = halves.get(space);
      if (!jamb)
        doors.push({ kind: half?.other === beyond ? half.kind : 'open', from: space, to: beyond, leaf: [from, to] });
    }
  }
  return doors;
}

export function spaceWithin(
  [outer, ...inner]: readonly Stretch[][],
  room: SketchedRoom | undefined,
  doors: readonly Door[],
): Space {
  const outline = cornersOf(outer!);
  const holes = inner.length > 0 ? { holes: inner.map(cornersOf) } : {};
  if (!room) return { shape: 'passage', outline, ...holes };
  if (outline.length > 6 || inner.length > 0) return { shape: 'cave', outline, ...holes };
  if (outline.length > 4) return { shape: 'ell', outline };
  const { form } = room;
  const shaped =
    form &&
    inscribed(
      outline,
      form,
      doors.map(({ leaf }) => leaf),
    );
  if (!shaped) return { shape: 'rectangle', outline };
  const sides = form === 'round' ? Infinity : form.sides;
  return { shape: sides === 8 ? 'octagon' : sides === 4 ? 'rectangle' : 'round', outline: shaped };
}

/** The side of a square that faces `way`. */
export function sideOf([x, y]: Square, [east, south]: Point): Door['leaf'] {
  const [middleX, middleY] = midpoint([x + 0.5, y + 0.5], [x + 0.5 + east, y + 0.5 + south]);
  return [
    [middleX + south / 2, middleY - east / 2],
    [middleX - south / 2, middleY + east / 2],
  ];
}
