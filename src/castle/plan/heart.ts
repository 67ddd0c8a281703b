import type { Point } from '../../plan/point.ts';
import type { Curtain } from './curtain.ts';
import type { Floor } from './floor.ts';
import type { Role } from './roles.ts';
import type { Reach } from './sides.ts';

/** What the innermost wall holds. It is measured first, so that the walls can be drawn round it. */
export interface Heart {
  readonly reach: Reach;
  /** Builds it, with as many of `rooms` as it has space for. */
  fill(ground: Floor, curtain: Curtain, rooms: readonly Role[]): Storeys;
}

export interface Storeys {
  readonly upper: readonly Floor[];
  /** A free square on the ground floor. */
  readonly cellar: { readonly space: number; readonly at: Point };
}

export const FLOOR_NAMES = ['Ground floor', 'First floor', 'Second floor', 'Third floor'] as const;
