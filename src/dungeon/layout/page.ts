import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { type Heading, STEP_X, STEP_Y } from './grid.ts';
import type { Room } from './rooms.ts';

/** The width over the height of a whole floor. */
export const LANDSCAPE = 1.35;

/** The oval that rooms are kept in, so that a floor fills a page instead of sprawling. */
export class Page {
  readonly x: number;
  readonly y: number;
  halfWidth: number;
  halfHeight: number;

  /** A page of so many squares that lies ahead of `start`. */
  constructor(start: Point, heading: Heading, squares: number, aspect = LANDSCAPE) {
    this.halfHeight = Math.sqrt(squares / Math.PI / aspect);
    this.halfWidth = this.halfHeight * aspect;
    this.x = start[0] + 0.5 + STEP_X[heading] * this.halfWidth * 0.85;
    this.y = start[1] + 0.5 + STEP_Y[heading] * this.halfHeight * 0.85;
  }

  /** Less than 1 for a box whose centre is on the page. */
  remoteness({ left, top, right, bottom }: Box): number {
    const x = ((left + right) / 2 - this.x) / this.halfWidth;
    const y = ((top + bottom) / 2 - this.y) / this.halfHeight;
    return x * x + y * y;
  }

  /** From the far wall of a room to the edge of the page. */
  squaresAhead({ box, heading }: Room): number {
    const { x, y, halfWidth, halfHeight } = this;
    return [box.top - y + halfHeight, x + halfWidth - box.right, y + halfHeight - box.bottom, box.left - x + halfWidth][
      heading
    ]!;
  }

  enlarge(): void {
    const scale = Math.max(1 + 1.5 / this.halfHeight, 1.05);
    this.halfWidth *= scale;
    this.halfHeight *= scale;
  }
}
