import { nearest } from '../lattice.ts';
import { distanceToWall, onFloor } from '../space.ts';
import { InputError, quoted } from '../../input/error.ts';
import { grouped } from '../../text/english.ts';

import { boxAround, centreOf, contains, snapped } from '../geometry.ts';
import type { Door, Layout, Plan, Prop, Space } from '../model.ts';
import type { Point } from '../point.ts';
import { OUTSIDE } from '../vocabulary.ts';
import { sheetsOfWater } from './shapes.ts';
import { type Occupant, type Sketch, type Square, tidied } from './sketch.ts';
import { divide, doorsBetween, sideOf, spaceWithin } from './spaces.ts';
import { ROCK, Tiles } from './tiles.ts';
import { nearestRooms, withWaysIn } from './walks.ts';

export interface Surveyed {
  readonly layout: Layout;
  /** By area. */
  readonly notes: Map<string, string[]>;
  /** The file's own room numbers, by area. Empty when its format has none. */
  readonly numbers: Map<string, number>;
  /** The file's own monsters and traps, by area. */
  readonly occupants: Map<string, Occupant>;
  readonly warnings: readonly string[];
}

const areaOf = (room: number): string => `room${room + 1}`;
const middleOf = ([x, y]: Square): Point => [x + 0.5, y + 0.5];

/** Turns squares of floor into a plan. */
export function layOutSketch(given: Sketch): Surveyed {
  if (given.rooms.length === 0) {
    throw new InputError('This map has no rooms. A room is floor at least two squares wide and two long.');
  }
  refuseExcess(given);
  const tiles = new Tiles([...given.rooms.flatMap(({ squares }) => squares), ...given.corridors]);
  refuseOverlaps(given, tiles);
  const { sketch, order } = withWaysIn(given, tiles);
  const plan = planOf(sketch, tiles);
  const { notes, strays } = notesByArea(sketch, tiles);
  const numbers = new Map(
    sketch.rooms.flatMap(({ number }, room) => (number === undefined ? [] : [[areaOf(room), number]])),
  );
  const occupants = new Map(sketch.rooms.flatMap(({ occupant }, room) => (occupant ? [[areaOf(room), occupant]] : [])));
  const warnings = [
    ...sketch.warnings,
    ...strays
      .slice(0, 10)
      .map((text) => `The note ${quoted(text)} is not on the floor, so it is given to the first room.`),
  ];
  if (strays.length > 0) notes.set(areaOf(order[0]!), [...(notes.get(areaOf(order[0]!)) ?? []), ...strays]);
  return { layout: { floors: [plan], areas: order.map(areaOf) }, notes, numbers, occupants, warnings };
}

/** No tool makes so much, and it would take minutes to lay out. */
function refuseExcess({ rooms, corridors, pillars, water }: Sketch): void {
  const amounts = [
    [Math.max(...rooms.map(({ squares }) => squares.length)), 20_000, 'squares in one room'],
    [rooms.reduce((sum, { squares }) => sum + squares.length, corridors.length), 400_000, 'squares of floor'],
    [water.length, 50_000, 'squares of water'],
    [pillars.length, 10_000, 'pillars'],
  ] as const;
  for (const [amount, most, what] of amounts) {
    if (amount > most)
      throw new InputError(
        `A dungeon map may have at most ${grouped(most)} ${what}. Look for a mistyped size, or split the map.`,
      );
  }
}

function refuseOverlaps({ rooms }: Sketch, tiles: Tiles): void {
  rooms.forEach(({ squares }, room) => {
    for (const square of squares) {
      if (tiles.ownerAt(square) !== ROCK) {
        throw new InputError(
          `Two rooms overlap at square ${square.join(', ')}. Move one of them, or export the map again.`,
        );
      }
      tiles.claim(square, room);
    }
  });
}

function planOf(sketch: Sketch, tiles: Tiles): Plan {
  const halves = divide(sketch, tiles);
  const rings = tiles.rings();
  const doors = doorsBetween(rings, halves);
  for (const { at, way } of sketch.mouths) {
    const from = tiles.ownerAt([at[0] + 0.5 + way[0] / 4, at[1] + 0.5 + way[1] / 4]);
    doors.push({ kind: 'open', from, to: OUTSIDE, leaf: sideOf(at, way) });
  }
  const doorsOf = Map.groupBy<number, Door>(doors, ({ from }) => from);
  const spaces = Array.from({ length: rings.size }, (_, index) =>
    spaceWithin(rings.get(index)!, sketch.rooms[index], doorsOf.get(index) ?? []),
  );
  const stairs = sketch.stairs.map(({ at: square, heading, way }) => {
    // Now and then a door shares a stair's square, and its leaf then runs through the very middle.
    const [x, y] = middleOf(square);
    const at = halves.has(tiles.ownerAt(square)) ? snapped(x + 0.01, y + 0.01) : middleOf(square);
    return { space: tiles.ownerAt(at), at, heading, way, to: OUTSIDE };
  });
  const pillars = sketch.pillars.flatMap((point): Prop[] => {
    const [at, space] = [snapped(...point), tiles.ownerAt(point)];
    return space !== ROCK && onFloor(spaces[space]!, at) && distanceToWall(at, spaces[space]!) > 0.01
      ? [{ kind: 'pillar', space, at }]
      : [];
  });
  const obstacles = Map.groupBy([...pillars, ...stairs], ({ space }) => space);
  const water = waterOn(spaces, sketch.water, tiles);
  sketch.rooms.forEach(({ squares }, room) => {
    const space = spaces[room]!;
    const things = obstacles.get(room) ?? [];
    if (space.shape === 'rectangle' && things.filter((thing) => 'kind' in thing).length >= 4) space.shape = 'pillared';
    if (space.shape === 'cave') space.natural = true;
    spaces[room] = { area: areaOf(room), ...space, anchor: anchorIn(space, squares, things) };
  });
  return { ground: 'rock', feetPerSquare: 10, spaces, doors, stairs, props: [...pillars, ...water] };
}

/** As near the middle as is clear of walls, pillars and stairs. */
function anchorIn(space: Space, squares: readonly Square[], things: readonly { at: Point }[]): Point {
  const clear = (at: Point) =>
    onFloor(space, at) &&
    distanceToWall(at, space) >= 0.5 &&
    things.every((thing) => Math.hypot(thing.at[0] - at[0], thing.at[1] - at[1]) > ('kind' in thing ? 0.7 : 0.99));
  return (
    nearest(centreOf(boxAround(space.outline)), 0.5, clear) ??
    squares.map(middleOf).find(clear) ??
    middleOf(squares[0]!)
  );
}

function waterOn(spaces: readonly Space[], water: readonly Square[], tiles: Tiles): Prop[] {
  // A door's square belongs to two spaces, which own its opposite corners.
  const shares = water.flatMap((square) => {
    const owners = new Set([tiles.ownerAt(square), tiles.ownerAt(middleOf(square))]);
    return [...owners].filter((space) => space !== ROCK).map((space) => ({ square, space }));
  });
  return [...Map.groupBy(shares, ({ space }) => space)].flatMap(([space, wet]) =>
    sheetsOfWater(
      wet.map(({ square }) => square),
      spaces[space]!.outline,
    ).flatMap((outline): Prop[] => {
      const at = nearest(
        centreOf(boxAround(outline)),
        0.25,
        (point) => contains(outline, point) && distanceToWall(point, { shape: 'cave', outline }) > 0.1,
      );
      return [{ kind: 'water', space, at: snapped(...(at ?? outline[0]!)), outline }];
    }),
  );
}

function notesByArea(
  { rooms, notes: placed }: Sketch,
  tiles: Tiles,
): { notes: Map<string, string[]>; strays: string[] } {
  const byRoom = rooms.map(({ notes = [] }) => new Set(notes));
  const roomNear = nearestRooms(rooms, tiles);
  const strays: string[] = [];
  for (const note of placed) {
    const [text, room] = [tidied(note.text), roomNear(note.at)];
    if (text === undefined) continue;
    if (room === undefined) strays.push(text);
    else byRoom[room]!.add(text);
  }
  return {
    notes: new Map(byRoom.flatMap((texts, room) => (texts.size > 0 ? [[areaOf(room), [...texts]]] : []))),
    strays,
  };
}
