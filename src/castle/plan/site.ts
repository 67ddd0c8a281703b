import type { CastleType, Defences } from '../../campaign/entities/castle.ts';
import type { Stream } from '../../dice/stream.ts';
import type { Role } from './roles.ts';

/** The proportions of one type of castle. Lengths are in squares. */
export interface Build {
  readonly feetPerSquare: 5 | 10;
  /** What the innermost wall holds: lean-to rooms round a court, ranges round a cloister, or a keep in a ward. */
  readonly heart: 'shell' | 'quadrangle' | 'bailey';
  /** Half the width of the ground inside the innermost wall, roughly. */
  readonly radius: number;
  readonly size: 'small' | 'medium' | 'large';
  /** The rooms that stand outside the keep, those that matter most first. */
  readonly rooms: readonly Role[];
  /** How many unkeyed sheds and cottages each roomy ward has. */
  readonly sheds: number;
  /** How many towers have a keyed room. The rest are drawn from above. */
  readonly towerRooms: number;
}

const SHELL = ['great hall', 'kitchen', 'storeroom', 'barracks', 'stables'] as const;
const WARD = ['stables', 'barracks', 'kitchen', 'storeroom', 'chapel', 'smithy', 'armoury'] as const;
const GARRISON = [...WARD, 'guest chamber', 'barracks', 'stables', 'storeroom', 'guardroom'] as const;

export const BUILDS: Record<CastleType, Build> = {
  A: { feetPerSquare: 5, heart: 'shell', radius: 9, size: 'small', rooms: SHELL, sheds: 0, towerRooms: 0 },
  B: {
    feetPerSquare: 5,
    heart: 'bailey',
    radius: 10,
    size: 'small',
    rooms: ['stables', 'kitchen'],
    sheds: 1,
    towerRooms: 0,
  },
  C: { feetPerSquare: 5, heart: 'quadrangle', radius: 10, size: 'small', rooms: [], sheds: 0, towerRooms: 0 },
  D: {
    feetPerSquare: 10,
    heart: 'shell',
    radius: 12,
    size: 'medium',
    rooms: [...SHELL, 'chapel', 'smithy', 'armoury'],
    sheds: 0,
    towerRooms: 0,
  },
  E: {
    feetPerSquare: 10,
    heart: 'bailey',
    radius: 10,
    size: 'medium',
    rooms: WARD.slice(0, 5),
    sheds: 1,
    towerRooms: 3,
  },
  F: { feetPerSquare: 10, heart: 'bailey', radius: 13, size: 'medium', rooms: WARD, sheds: 2, towerRooms: 4 },
  G: { feetPerSquare: 10, heart: 'bailey', radius: 11, size: 'large', rooms: WARD, sheds: 1, towerRooms: 8 },
  H: { feetPerSquare: 10, heart: 'bailey', radius: 17, size: 'large', rooms: GARRISON, sheds: 6, towerRooms: 6 },
  I: { feetPerSquare: 10, heart: 'bailey', radius: 10, size: 'large', rooms: GARRISON, sheds: 5, towerRooms: 8 },
};

/** What every stage of the layout needs to know. */
export interface Site {
  readonly stream: Stream;
  readonly defences: Defences;
  readonly build: Build;
  readonly ruined: boolean;
  readonly eastern: boolean;
  /** Filled in as areas are made. */
  readonly roles: Map<string, Role>;
}
