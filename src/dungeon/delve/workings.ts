import type { Fields, Making } from '../../campaign/draft.ts';
import { Stream } from '../../dice/stream.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Door, Plan, Space } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { CaveWalls } from '../layout/cave-walls.ts';
import { CORRIDOR, takesDoor } from '../layout/diggings.ts';
import { edgeOf, Grid, type Heading, ROCK, type Square, stepped, turned } from '../layout/grid.ts';
import { across } from '../layout/masonry.ts';
import { type Form, type Room, roomAt, type Span } from '../layout/rooms.ts';
import { findRoute, type Reach, type Route } from '../layout/routes.ts';

/**
 * The square between two spaces, and the way that one walks through it. Its door hangs across the middle, so only
 * the near half is drawn while what lies beyond is unexplored.
 *
 *     space : near half | far half : space
 */
export interface Doorway {
  readonly square: Square;
  readonly heading: Heading;
}

/** A doorway with enough rock kept beyond it for a small chamber, so that no exit can be crowded out. */
export interface Opening extends Doorway {
  readonly kept: Box;
}

export const SMALLEST: Form = { shape: 'rectangle', width: 3, depth: 3 };

/** A corner is named twice where two mouths share it, or where a corridor bends in its first square. */
export const withoutRepeats = (outline: Outline): Outline =>
  outline.filter(([x, y], i) => x !== outline.at(i - 1)![0] || y !== outline.at(i - 1)![1]);

/** One floor of a delve. The grid holds each space's position in the plan, and `CORRIDOR` for doorways and kept rock. */
export class Workings {
  readonly plan: Plan;
  readonly grid = new Grid();
  /** By space. */
  readonly chambers = new Map<number, { readonly room: Room; readonly sockets: (Span | undefined)[] }>();
  /** The squares of each corridor or tunnel that has no stair, by space. */
  readonly corridors = new Map<number, readonly Square[]>();
  readonly #worn = new Set<number>();
  readonly #neighbours: number[][] = [];
  readonly #walls: CaveWalls;

  /** `storey` is from 0. Its walls have a stream of their own, so that they bend the same way when play takes them up again. */
  constructor({ draft, id }: Making, storey: number, plan?: Plan) {
    this.plan = plan ?? { ground: 'rock', feetPerSquare: 10, spaces: [], doors: [], stairs: [], props: [] };
    const stream = new Stream(draft.campaign.seed, id, 'walls', storey);
    // Every mouth lies square on the grid, so that either masonry or rock can follow it.
    this.#walls = new CaveWalls(stream, this.grid, () => false);
  }

  /** What must be stored beside the plan for the digging to go on later. */
  groundwork(): Fields<'groundwork'> {
    return {
      runs: this.grid.runs(),
      chambers: [...this.chambers].map(([space, { room, sockets }]) => ({
        space,
        room,
        sockets: sockets.map((span) => span ?? null),
      })),
      corridors: [...this.corridors].map(([space, squares]) => ({ space, squares: [...squares] })),
      worn: [...this.#worn],
    };
  }

  restore({ runs, chambers, corridors, worn }: Fields<'groundwork'>): void {
    for (const [x, y, length, owner] of runs)
      this.grid.claimBox({ left: x, top: y, right: x + length, bottom: y + 1 }, owner);
    for (const { space, room, sockets } of chambers)
      this.chambers.set(space, { room, sockets: sockets.map((span) => span ?? undefined) });
    for (const { space, squares } of corridors) this.corridors.set(space, squares);
    for (const space of worn) this.#worn.add(space);
    this.#neighbours.push(...this.plan.spaces.map(() => []));
    for (const [door, { to }] of this.plan.doors.entries()) if (typeof to === 'number') this.link(door, to);
  }

  addSpace(space: Space): number {
    this.#neighbours.push([]);
    return this.plan.spaces.push(space) - 1;
  }

  isNatural(space: number): boolean {
    return this.plan.spaces[space]!.natural === true;
  }

  claim(squares: readonly Square[], owner: number): void {
    for (const [x, y] of squares) this.grid.claim(x, y, owner);
  }

  isRock(squares: readonly Square[]): boolean {
    return squares.every(([x, y]) => this.grid.touchesOnly(x, y, ROCK, ROCK));
  }

  /** The doorway as an opening, if it touches only the space behind it and a chamber could stand beyond it. */
  openingAt(space: number, { square, heading }: Doorway): Opening | undefined {
    const { grid } = this;
    if (!grid.touchesOnly(square[0], square[1], space, ROCK)) return undefined;
    const ahead = stepped(square, heading);
    const kept = [1, 0, 2]
      .map((offset) => roomAt(SMALLEST, ahead, heading, offset).box)
      .find((box) => grid.hasRoomFor(box));
    return kept && { square, heading, kept };
  }

  /** Marks an opening's ground as `CORRIDOR` to keep it, or as `ROCK` to give it up. */
  mark({ square, kept }: Opening, owner: number): void {
    this.claim([square], owner);
    this.grid.claimBox(kept, owner);
  }

  /** Draws the near half of a doorway, and returns the position of its door, which leads nowhere yet. */
  openDoorway(from: number, { square, heading }: Doorway): number {
    const [sill, leaf] = [edgeOf(stepped(square, heading, -1), heading), across(square, heading)];
    const half = this.addStrip(sill, leaf, this.isNatural(from));
    this.claim([square], CORRIDOR);
    this.link(this.addDoor(from, sill), half);
    return this.addDoor(half, leaf);
  }

  /** Draws the far half of a doorway, from its door into a space. */
  passDoorway(door: number, { square, heading }: Doorway, to: number): void {
    const sill = edgeOf(square, heading);
    const half = this.addStrip(across(square, heading), sill, this.isNatural(to));
    this.claim([square], CORRIDOR);
    this.link(door, half);
    this.link(this.addDoor(half, sill), to);
  }

  /** A scrap of passage between two lines across it. */
  addStrip(near: Door['leaf'], far: Door['leaf'], natural: boolean): number {
    return this.addSpace({
      shape: 'passage',
      outline: [near[0], far[0], far[1], near[1]],
      ...(natural && { natural }),
    });
  }

  addDoor(from: number, leaf: Door['leaf']): number {
    return this.plan.doors.push({ kind: 'open', from, to: null, leaf }) - 1;
  }

  link(door: number, to: number): void {
    const { from } = Object.assign(this.plan.doors[door]!, { to });
    this.#neighbours[from]!.push(to);
    this.#neighbours[to]!.push(from);
  }

  /** Gives a space natural walls round the squares that it holds, starting from any square with a wall or mouth. */
  wear(space: number, square: Square, side: Heading): void {
    this.plan.spaces[space]!.outline = withoutRepeats(this.#walls.outline(square, side));
    this.#worn.add(space);
  }

  /** Where a point lies once the rock round it has been bent as natural walls are. */
  bent([x, y]: Point): Point {
    return this.#walls.bent(x, y);
  }

  /** Natural walls are drawn again when a new mouth is made in them. */
  breach(space: number, square: Square, side: Heading): void {
    if (this.#worn.has(space)) this.wear(space, square, side);
  }

  /** A way from a doorway of `from` to a space that is far enough away on foot to make a loop worth having. */
  routeFrom(from: number, { square, heading }: Doorway, reach: Reach): Route | undefined {
    let near: Set<number> | undefined;
    return findRoute(this.grid, square, heading, reach, (space, x, y, arriving) => {
      const chamber = this.chambers.get(space);
      const takes = chamber
        ? this.isNatural(space) || takesDoor(chamber, turned(arriving, 2), x, y)
        : this.corridors.has(space);
      return takes && !(near ??= this.#around(from)).has(space);
    });
  }

  /** The spaces that can be reached from one through at most one area. */
  #around(start: number): Set<number> {
    const near = new Set([start]);
    const isArea = (space: number): boolean => this.plan.spaces[space]!.area !== undefined;
    const spread = (queue: number[]): void => {
      for (const space of queue) {
        for (const next of this.#neighbours[space]!)
          if (!near.has(next) && near.add(next) && !isArea(next)) queue.push(next);
      }
    };
    spread([start]);
    if (!isArea(start)) spread([...near].filter(isArea));
    return near;
  }
}
