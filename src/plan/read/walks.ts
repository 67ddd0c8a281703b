import { InputError } from '../../input/error.ts';
import { boxAround, centreOf } from '../geometry.ts';
import { type Sketch, type SketchedRoom, type Square, STEPS } from './sketch.ts';
import { neighboursOf } from './spaces.ts';
import { ROCK, type Tiles } from './tiles.ts';

/** Visits the floor outward from some squares, nearest first, passing over what `seen` already holds. */
function spread<Mark>(
  starts: readonly (readonly [Square, Mark])[],
  seen: Map<number, Mark>,
  tiles: Tiles,
  leads: (from: Square, to: Square) => boolean,
): Square[] {
  const queue: Square[] = [];
  const reach = (from: Square, square: Square, mark: Mark) => {
    if (seen.has(tiles.indexAt(square)) || !leads(from, square)) return;
    seen.set(tiles.indexAt(square), mark);
    queue.push(square);
  };
  for (const [square, mark] of starts) reach(square, square, mark);
  for (const square of queue)
    for (const next of neighboursOf(square)) reach(square, next, seen.get(tiles.indexAt(square))!);
  return queue;
}

/** Finds the room that is the shortest walk from a square of floor. */
export function nearestRooms(rooms: readonly SketchedRoom[], tiles: Tiles): (square: Square) => number | undefined {
  const seen = new Map<number, number>();
  const starts = rooms.flatMap(({ squares }, room) => squares.map((square) => [square, room] as const));
  spread(starts, seen, tiles, (_, to) => tiles.ownerAt(to) !== ROCK);
  return (square) => seen.get(tiles.indexAt(square));
}

/**
 * Gives a way in to every part of a map that lacks one, and leaves out corridors that join no room. `order` is the
 * rooms, nearest the main way in first. So far, `tiles` holds only the rooms.
 */
export function withWaysIn(sketch: Sketch, tiles: Tiles): { sketch: Sketch; order: number[] } {
  const corridors = new Set(sketch.corridors.map((square) => tiles.indexAt(square)));
  const isFloor = (square: Square) => corridors.has(tiles.indexAt(square)) || tiles.ownerAt(square) !== ROCK;
  const hung = sketch.doors.filter(({ at }) => tiles.ownerAt(at) === ROCK);
  const doors = new Map(hung.toReversed().map(({ at, way }) => [tiles.indexAt(at), way]));
  // A door's square is passed only in line with the door.
  const leads = (from: Square, to: Square) =>
    isFloor(to) &&
    [from, to].every((square) => {
      const [east, south] = doors.get(tiles.indexAt(square)) ?? [0, 0];
      return (to[0] - from[0]) * south === (to[1] - from[1]) * east;
    });
  const ahead = ({ at, way }: Sketch['mouths'][number]): Square => [at[0] + way[0], at[1] + way[1]];
  const mouths = sketch.mouths.filter((mouth) => !isFloor(ahead(mouth)));
  const { up = [], down = [] } = Object.groupBy(sketch.stairs, ({ way }) => way);
  const seen = new Map<number, true>();
  const order = new Set<number>();
  const joined = new Set<number>();
  const enter = (at: Square) => {
    const part = spread([[at, true]], seen, tiles, leads);
    const rooms = part.map((square) => tiles.ownerAt(square)).filter((room) => room !== ROCK);
    for (const room of rooms) order.add(room);
    if (rooms.length > 0) for (const square of part) joined.add(tiles.indexAt(square));
  };
  for (const { at } of [...up, ...mouths, ...down]) enter(at);

  const warnings = [...sketch.warnings];
  const misplaced = sketch.doors.length - hung.length;
  if (misplaced > 0) warnings.push(`Doors that stand inside a room (${misplaced} in all) are left out.`);
  const unmarked = order.size === 0;
  let added = 0;
  sketch.rooms.forEach(({ squares }, room) => {
    if (order.has(room)) return;
    const part = spread([[squares[0]!, true]], new Map(), tiles, leads);
    const bare = part.filter((at) => !doors.has(tiles.indexAt(at)) && !isFloor(ahead({ at, way: STEPS.north })));
    const mouth = outermost(bare.length > 0 ? bare : squares);
    mouths.push(mouth);
    enter(mouth.at);
    added++;
  });
  if (unmarked) warnings.push('Nothing on this map marks a way in, so one is added on its north side.');
  if (added > Number(unmarked)) {
    warnings.push(
      `Some rooms cannot be reached from the rest, so each such part (${added - Number(unmarked)} in all) is given its own way in.`,
    );
  }
  const kept = (square: Square) => joined.has(tiles.indexAt(square));
  const stranded = new Set(sketch.corridors.filter((square) => !kept(square)).map((square) => tiles.indexAt(square)))
    .size;
  if (stranded > 0) warnings.push(`Floor that leads to no room (${stranded} squares) is left out.`);
  const lost = sketch.stairs.find(({ at }) => !isFloor(at));
  if (lost)
    throw new InputError(`The stair at square ${lost.at.join(', ')} is not on the floor. Export the map again.`);
  return {
    order: [...order],
    sketch: {
      ...sketch,
      corridors: sketch.corridors.filter(kept),
      stairs: sketch.stairs.filter(({ at }) => kept(at)),
      mouths: mouths.filter(({ at }) => kept(at)),
      warnings,
    },
  };
}

/** The middle of the northernmost wall of some floor. */
function outermost(part: readonly Square[]): Sketch['mouths'][number] {
  const { top } = boxAround(part);
  const row = part.filter(([, y]) => y === top);
  const [middle] = centreOf(boxAround(row));
  return {
    at: row.reduce((best, square) => (Math.abs(square[0] - middle) < Math.abs(best[0] - middle) ? square : best)),
    way: STEPS.north,
  };
}
