import type { Box } from '../../plan/geometry.ts';
import type { Outline } from '../../plan/point.ts';
import { Grid, type Heading, type Square, turned } from './grid.ts';
import { outlineOf, type Room, socketsOf, type Span, squaresIn } from './rooms.ts';

/** A line of symmetry: `x = sum / 2` if it is upright, and otherwise `y = sum / 2`. */
export interface Mirror {
  readonly upright: boolean;
  readonly sum: number;
}

/** A room that has been dug. */
export interface Chamber {
  /** Its place in the floor's list, and its mark on the grid. */
  readonly index: number;
  readonly room: Room;
  readonly natural: boolean;
  readonly outline: Outline;
  readonly sockets: (Span | undefined)[];
  /** The chambers joined to it, beginning with the one that it was dug from. */
  readonly neighbours: Chamber[];
  /** A small room with a door in every wall is only a crossing, with nowhere to put anything. */
  spareDoors: number;
  /** Its image in `mirror`, which is itself if it stands on the line. */
  twin: Chamber | undefined;
  mirror: Mirror | undefined;
}

/** A corridor or tunnel, one square wide. With no `to`, it leads outside. */
export interface Way {
  readonly from: Chamber;
  readonly to: Chamber | undefined;
  readonly squares: readonly Square[];
  /** The way one walks on leaving `from`, and on coming to the other end. */
  readonly leaving: Heading;
  readonly arriving: Heading;
}

/** Where each wall of a room can take a door. */
export function doorSockets({ form, box, heading }: Room, outline: Outline): (Span | undefined)[] {
  const sockets = socketsOf(outline, box);
  if (form.shape === 'chasm') {
    // A door anywhere else in a side wall would open on the drop, or let one avoid the bridge.
    const ledge = [box.top, box.right - 1, box.bottom - 1, box.left][heading]!;
    sockets[turned(heading, 1)] = sockets[turned(heading, 3)] = [ledge, ledge];
  }
  return sockets;
}

/** Whether a door could go in the given wall, in line with the square `x, y`. */
export function takesDoor({ sockets }: Pick<Chamber, 'sockets'>, wall: Heading, x: number, y: number): boolean {
  const span = sockets[wall];
  const position = wall % 2 === 0 ? x : y;
  return span !== undefined && position >= span[0] && position <= span[1];
}

export const isTunnel = ({ from, to }: Way): boolean => from.natural || to?.natural === true;

/** Wear makes a tunnel about this much wider than its track. */
const TUNNEL_WIDTH = 1.3;

/** The mark on the grid of every corridor, and of rock that is being kept. */
export const CORRIDOR = -2;

export const reflectedSquare = (at: Square, { upright, sum }: Mirror): Square =>
  upright ? [sum - 1 - at[0], at[1]] : [at[0], sum - 1 - at[1]];

export const reflectedHeading = (heading: Heading, { upright }: Mirror): Heading =>
  (heading % 2 === 1) === upright ? turned(heading, 2) : heading;

export function reflectedRoom({ form, box, heading, flipped }: Room, mirror: Mirror): Room {
  const { left, top, right, bottom } = box;
  const image = mirror.upright
    ? { left: mirror.sum - right, top, right: mirror.sum - left, bottom }
    : { left, top: mirror.sum - bottom, right, bottom: mirror.sum - top };
  return { form, box: image, heading: reflectedHeading(heading, mirror), flipped: !flipped };
}

/** One floor while it is being dug. Nothing is added that has not been checked against the grid. */
export class Diggings {
  readonly grid = new Grid();
  readonly chambers: Chamber[] = [];
  readonly ways: Way[] = [];
  #roomSquares = 0;
  #corridorSquares = 0;

  /** How many more squares of corridor there could be before they were this share of the floor. */
  spareCorridor(share: number): number {
    return (this.#roomSquares * share) / (1 - share) - this.#corridorSquares;
  }

  /** The box that holds every chamber. */
  get extent(): Box {
    let { left, top, right, bottom } = this.chambers[0]!.room.box;
    for (const {
      room: { box },
    } of this.chambers) {
      left = Math.min(left, box.left);
      top = Math.min(top, box.top);
      right = Math.max(right, box.right);
      bottom = Math.max(bottom, box.bottom);
    }
    return { left, top, right, bottom };
  }

  get loops(): number {
    return this.ways.filter(({ to }) => to).length - this.chambers.length + 1;
  }

  /** A symmetrical room starts as its own twin, about its own centre line. */
  addChamber(room: Room): Chamber {
    const { form, box, heading } = room;
    const outline = outlineOf(room);
    const sockets = doorSockets(room, outline);
    const natural = form.shape === 'cave';
    const index = this.chambers.length;
    const chamber: Chamber = {
      index,
      room,
      natural,
      outline,
      sockets,
      neighbours: [],
      spareDoors: Math.floor((form.width + form.depth + 1) / (natural ? 3 : 2)),
      twin: undefined,
      mirror: undefined,
    };
    if (!natural && form.shape !== 'ell') {
      const upright = heading % 2 === 0;
      chamber.twin = chamber;
      chamber.mirror = { upright, sum: upright ? box.left + box.right : box.top + box.bottom };
    }
    this.grid.claimBox(box, index);
    this.chambers.push(chamber);
    this.#roomSquares += squaresIn(form);
    return chamber;
  }

  addWay(way: Way): void {
    for (const at of way.squares) this.grid.claim(at[0], at[1], CORRIDOR);
    this.ways.push(way);
    this.#corridorSquares += way.squares.length * (isTunnel(way) ? TUNNEL_WIDTH : 1);
    way.from.spareDoors--;
    if (!way.to) return;
    way.to.spareDoors--;
    way.from.neighbours.push(way.to);
    way.to.neighbours.push(way.from);
  }

  /** Lets every chamber take another door, for when there is no other way to go on. */
  allowMoreDoors(): void {
    for (const chamber of this.chambers) chamber.spareDoors = Math.max(chamber.spareDoors, 1);
  }

  /** How many rooms one passes through to reach each chamber from the first. */
  depths(): number[] {
    const depths = this.chambers.map(() => -1);
    depths[0] = 0;
    const queue = [this.chambers[0]!];
    for (const { index, neighbours } of queue) {
      for (const next of neighbours) {
        if (depths[next.index] !== -1) continue;
        depths[next.index] = depths[index]! + 1;
        queue.push(next);
      }
    }
    return depths;
  }

  nearestFirst(): Chamber[] {
    const depths = this.depths();
    return this.chambers.toSorted((a, b) => depths[a.index]! - depths[b.index]!);
  }
}
