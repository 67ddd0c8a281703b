import type { Stream } from '../../dice/stream.ts';
import {
  type Chamber,
  type Diggings,
  type Mirror,
  reflectedHeading,
  reflectedRoom,
  reflectedSquare,
} from './diggings.ts';
import { type Heading, ROCK, type Square, stepped, turned } from './grid.ts';
import { type Form, type Room, roomAt, type Span, squareBeyond } from './rooms.ts';

/** A room that might be dug, with the way to it from its parent. */
export interface Sprout {
  readonly parent: Chamber;
  readonly leaving: Heading;
  readonly squares: readonly Square[];
  readonly room: Room;
}

/** From 0 up to, but never, `count`. Quicker than `Stream.int`, and fair enough for geometry. */
export const below = (stream: Stream, count: number): number => Math.floor(stream.fraction() * count);

/** Builders put a door in the middle of a wall, or else one square in from a corner. */
export function doorPosition(stream: Stream, span: Span, natural: boolean): number {
  const length = span[1] - span[0] + 1;
  if (natural) return length < 3 ? span[0] : span[0] + 1 + below(stream, length - 2);
  if (stream.chance(length >= 7 ? 0.4 : length > 3 ? 0.75 : 0.92)) return span[0] + ((length - below(stream, 2)) >> 1);
  const inset = length > 3 ? 1 : 0;
  return stream.chance(0.5) ? span[0] + inset : span[1] - inset;
}

export function extend(squares: Square[], heading: Heading, steps: number): Square[] {
  for (let i = 0; i < steps; i++) squares.push(stepped(squares.at(-1)!, heading));
  return squares;
}

/** Most rooms are a door apart. The rest are down a corridor, which may bend. Returns the last heading. */
function driveCorridor(stream: Stream, squares: Square[], heading: Heading): Heading {
  const roll = stream.fraction();
  if (roll < 0.5) return heading;
  extend(squares, heading, 1 + below(stream, roll < 0.65 ? 2 : 5));
  if (roll < 0.86) return heading;
  const onward = turned(heading, stream.chance(0.5) ? 1 : 3);
  extend(squares, onward, 1 + below(stream, 4));
  return onward;
}

/** A tunnel staggers forward and to one side, so that it runs at any angle once its walls are worn smooth. */
function driveTunnel(stream: Stream, squares: Square[], heading: Heading): Heading {
  if (stream.chance(0.12)) return heading;
  const aside = turned(heading, stream.chance(0.5) ? 1 : 3);
  extend(squares, heading, 1);
  for (let steps = 1 + below(stream, 8); steps > 0; steps--) extend(squares, stream.chance(0.55) ? aside : heading, 1);
  const onward = stream.chance(0.5) ? aside : heading;
  extend(squares, onward, 1);
  return onward;
}

/** A room on the parent's own centre line, `gap` squares beyond its far wall. */
export function sproutAhead(parent: Chamber, form: Form, gap: number): Sprout {
  const { box, heading } = parent.room;
  const [first, last] = parent.sockets[heading]!;
  const squares = extend([squareBeyond(box, heading, (first + last) >> 1)], heading, gap - 1);
  const room = roomAt(form, stepped(squares.at(-1)!, heading), heading, form.width >> 1);
  return { parent, leaving: heading, squares, room };
}

/** A room off any wall of the parent, at most `longest` squares away, unless the door that was rolled is blocked. */
export function sproutFrom(
  stream: Stream,
  { grid }: Diggings,
  parent: Chamber,
  form: Form,
  longest: number,
): Sprout | undefined {
  const leaving = below(stream, 4) as Heading;
  const span = parent.sockets[leaving];
  if (!span || parent.spareDoors <= 0) return undefined;
  const start = squareBeyond(parent.room.box, leaving, doorPosition(stream, span, parent.natural));
  if (!grid.touchesOnly(start[0], start[1], parent.index, ROCK)) return undefined;
  const squares = [start];
  const natural = form.shape === 'cave';
  const heading = longest < 2 ? leaving : (natural ? driveTunnel : driveCorridor)(stream, squares, leaving);
  if (squares.length > longest) return undefined;
  const free = natural || form.shape === 'rectangle' || form.shape === 'ell';
  const offset = free ? doorPosition(stream, [0, form.width - 1], natural) : form.width >> 1;
  const room = roomAt(form, stepped(squares.at(-1)!, heading), heading, offset, stream.chance(0.5));
  return { parent, leaving, squares, room };
}

export function reflectedSprout({ leaving, squares, room }: Sprout, twin: Chamber, mirror: Mirror): Sprout {
  const images = squares.map((at) => reflectedSquare(at, mirror));
  return {
    parent: twin,
    leaving: reflectedHeading(leaving, mirror),
    squares: images,
    room: reflectedRoom(room, mirror),
  };
}

export const fits = ({ grid }: Diggings, { parent, squares, room }: Sprout): boolean =>
  grid.hasRoomFor(room.box) && grid.hasWayFor(squares, parent.index, ROCK);

export function dig(diggings: Diggings, { parent, leaving, squares, room }: Sprout): Chamber {
  const chamber = diggings.addChamber(room);
  const [x, y] = squares.at(-1)!;
  const { left, top, right } = room.box;
  const arriving = x < left ? 1 : x >= right ? 3 : y < top ? 2 : 0;
  diggings.addWay({ from: parent, to: chamber, squares, leaving, arriving });
  return chamber;
}
