import type { Stream } from '../../dice/stream.ts';
import { snapped } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { type Grid, type Heading, ROCK, type Square, STEP_X, STEP_Y, turned } from './grid.ts';

const KNOTS = 16;
const SQUARES_TO_A_KNOT = 2.7;
/** With the roughness, at most half the thinnest rock, so that a cave never meets masonry. */
const BEND = 0.37;
const ROUGHNESS = 0.13;

/** A point on a wall, and what lies beyond it: rock, or at either end of a mouth, another space. */
interface Mark {
  readonly x: number;
  readonly y: number;
  readonly beyond: number;
}

/** Draws natural walls round the squares of a grid. */
export class CaveWalls {
  readonly #stream: Stream;
  readonly #grid: Grid;
  readonly #isNatural: (space: number) => boolean;
  readonly #knots: number[] = [];

  constructor(stream: Stream, grid: Grid, isNatural: (space: number) => boolean) {
    this.#stream = stream;
    this.#grid = grid;
    this.#isNatural = isNatural;
    for (let i = 0; i < KNOTS * KNOTS * 2; i++) this.#knots.push(stream.between(-BEND, BEND));
  }

  /** Every wall is moved by one gentle field of value noise, which bends them all and lets none cross another. */
  bent(x: number, y: number): Point {
    const u = x / SQUARES_TO_A_KNOT;
    const v = y / SQUARES_TO_A_KNOT;
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(u) + (corner & 1);
      const row = Math.floor(v) + (corner >> 1);
      const weight = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
      const knot = ((row & (KNOTS - 1)) * KNOTS + (column & (KNOTS - 1))) * 2;
      x += this.#knots[knot]! * weight;
      y += this.#knots[knot + 1]! * weight;
    }
    return snapped(x, y);
  }

  /** The outline of the space that holds `square`, which has a wall or a mouth on the given side. */
  outline(square: Square, side: Heading): Outline {
    const marks = this.#follow(square, side);
    return marks.map(({ x, y, beyond }, i): Point => {
      if (beyond !== ROCK && !this.#isNatural(beyond)) return [x, y];
      const before = marks[(i || marks.length) - 1]!;
      const after = marks[(i + 1) % marks.length]!;
      // Both sides of a mouth must agree on where it is, so walls are not roughened beside one.
      if (beyond !== ROCK || before.beyond !== ROCK || after.beyond !== ROCK) return this.bent(x, y);
      return this.bent(
        x * 0.76 + (before.x + after.x) * 0.12 + this.#stream.between(-ROUGHNESS, ROUGHNESS),
        y * 0.76 + (before.y + after.y) * 0.12 + this.#stream.between(-ROUGHNESS, ROUGHNESS),
      );
    });
  }

  /** Walks clockwise round a space, marking the middle of each edge of rock and both ends of each mouth. */
  #follow(start: Square, firstSide: Heading): Mark[] {
    const grid = this.#grid;
    let [x, y] = start;
    let side = firstSide;
    const space = grid.ownerAt(x, y);
    const marks: Mark[] = [];
    do {
      const outX = STEP_X[side];
      const outY = STEP_Y[side];
      const beyond = grid.ownerAt(x + outX, y + outY);
      const midX = x + 0.5 + outX / 2;
      const midY = y + 0.5 + outY / 2;
      if (beyond === ROCK) marks.push({ x: midX, y: midY, beyond });
      else {
        const goesOn = (nextX: number, nextY: number): boolean =>
          grid.ownerAt(nextX, nextY) === space && grid.ownerAt(nextX + outX, nextY + outY) === beyond;
        if (!goesOn(x + outY, y - outX)) marks.push({ x: midX + outY / 2, y: midY - outX / 2, beyond });
        if (!goesOn(x - outY, y + outX)) marks.push({ x: midX - outY / 2, y: midY + outX / 2, beyond });
      }
      if (grid.ownerAt(x - outY, y + outX) !== space) {
        side = turned(side, 1);
        continue;
      }
      x -= outY;
      y += outX;
      if (grid.ownerAt(x + outX, y + outY) !== space) continue;
      x += outX;
      y += outY;
      side = turned(side, 3);
    } while (x !== start[0] || y !== start[1] || side !== firstSide);
    return marks;
  }
}
