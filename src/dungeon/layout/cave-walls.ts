import type { Stream } from '../../dice/stream.ts';
import { snapped } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { type Grid, type Heading, ROCK, type Square, STEP_X, STEP_Y, turned } from './grid.ts';

const KNOTS = 16;
const SQUARES_TO_A_KNOT = 2.7;
/** Less than half the thinnest rock, so that a cave never meets masonry. */
const BEND = 0.4;
const ROUGHNESS = 0.1;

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
    const [u, v] = [x / SQUARES_TO_A_KNOT, y / SQUARES_TO_A_KNOT];
    const [column, row] = [Math.floor(u), Math.floor(v)];
    let [bentX, bentY] = [x, y];
    for (let corner = 0; corner < 4; corner++) {
      const [i, j] = [column + (corner & 1), row + (corner >> 1)];
      const weight = (1 - Math.abs(u - i)) * (1 - Math.abs(v - j));
      const knot = ((j & (KNOTS - 1)) * KNOTS + (i & (KNOTS - 1))) * 2;
      bentX += this.#knots[knot]! * weight;
      bentY += this.#knots[knot + 1]! * weight;
    }
    return snapped(bentX, bentY);
  }

  /** The outline of the space that holds `square`, which has a wall or a mouth on the given side. */
  outline(square: Square, side: Heading): Outline {
    const marks = this.#follow(square, side);
    const outline: Outline = [];
    const rough = (): number => this.#stream.between(-ROUGHNESS, ROUGHNESS);
    marks.forEach(({ x, y, beyond }, i) => {
      if (beyond !== ROCK) {
        outline.push(this.#isNatural(beyond) ? this.bent(x, y) : [x, y]);
        return;
      }
      const [before, after] = [marks.at(i - 1)!, marks[(i + 1) % marks.length]!];
      const [smoothX, smoothY] = [x * 0.7 + (before.x + after.x) * 0.15, y * 0.7 + (before.y + after.y) * 0.15];
      if (before.beyond !== ROCK || after.beyond !== ROCK) {
        outline.push(this.bent(x, y));
        return;
      }
      outline.push(this.bent(smoothX + rough(), smoothY + rough()));
    });
    return outline;
  }

  /** Walks clockwise round a space, marking the middle of each edge of rock and both ends of each mouth. */
  #follow(start: Square, firstSide: Heading): { x: number; y: number; beyond: number }[] {
    const grid = this.#grid;
    const space = grid.ownerAt(...start);
    const marks = [];
    let [x, y, side] = [start[0], start[1], firstSide];
    do {
      const [outX, outY] = [STEP_X[side], STEP_Y[side]];
      const beyond = grid.ownerAt(x + outX, y + outY);
      const [midX, midY] = [x + 0.5 + outX / 2, y + 0.5 + outY / 2];
      if (beyond === ROCK) marks.push({ x: midX, y: midY, beyond });
      else
        marks.push(
          { x: midX + outY / 2, y: midY - outX / 2, beyond },
          { x: midX - outY / 2, y: midY + outX / 2, beyond },
        );
      if (grid.ownerAt(x - outY, y + outX) !== space) side = turned(side, 1);
      else if (grid.ownerAt(x - outY + outX, y + outX + outY) !== space) [x, y] = [x - outY, y + outX];
      else [x, y, side] = [x - outY + outX, y + outX + outY, turned(side, 3)];
    } while (x !== start[0] || y !== start[1] || side !== firstSide);
    return marks;
  }
}
