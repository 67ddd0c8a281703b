import type { Defences } from '../../campaign/entities/castle.ts';
import type { CastleType } from '../../campaign/vocabulary.ts';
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
  /** How many unkeyed sheds and gardens a ward has for each hundred squares of its wall. */
  readonly shedsPerHundred: number;
  /** How many towers have a keyed room. The rest are drawn from above. */
  readonly towerRooms: number;
}

const SHELL = ['great hall', 'kitchen', 'storeroom', 'barracks', 'stables'] as const;
const WARD = ['stables', 'barracks', 'kitchen', 'storeroom', 'chapel', 'smithy', 'armoury'] as const;
const GARRISON = [...WARD, 'guest chamber', 'barracks', 'stables', 'storeroom', 'guardroom'] as const;

const BUILDS: Record<CastleType, Build> = {
  A: { feetPerSquare: 5, heart: 'shell', radius: 9, size: 'small', rooms: SHELL, shedsPerHundred: 0, towerRooms: 0 },
  B: {
    feetPerSquare: 5,
    heart: 'bailey',
    radius: 10,
    size: 'small',
    rooms: ['stables', 'kitchen'],
    shedsPerHundred: 3,
    towerRooms: 0,
  },
  C: { feetPerSquare: 5, heart: 'quadrangle', radius: 10, size: 'small', rooms: [], shedsPerHundred: 0, towerRooms: 0 },
  D: {
    feetPerSquare: 10,
    heart: 'shell',
    radius: 12,
    size: 'medium',
    rooms: [...SHELL, 'chapel', 'smithy', 'armoury'],
    shedsPerHundred: 0,
    towerRooms: 0,
  },
  E: {
    feetPerSquare: 10,
    heart: 'bailey',
    radius: 11.5,
    size: 'medium',
    rooms: WARD.slice(0, 5),
    shedsPerHundred: 3,
    towerRooms: 3,
  },
  F: {
    feetPerSquare: 10,
    heart: 'bailey',
    radius: 13.5,
    size: 'medium',
    rooms: WARD,
    shedsPerHundred: 5,
    towerRooms: 4,
  },
  G: { feetPerSquare: 10, heart: 'bailey', radius: 11, size: 'large', rooms: WARD, shedsPerHundred: 4, towerRooms: 8 },
  H: {
    feetPerSquare: 10,
    heart: 'bailey',
    radius: 17.5,
    size: 'large',
    rooms: GARRISON,
    shedsPerHundred: 9,
    towerRooms: 6,
  },
  I: {
    feetPerSquare: 10,
    heart: 'bailey',
    radius: 10,
    size: 'large',
    rooms: GARRISON,
    shedsPerHundred: 9,
    towerRooms: 8,
  },
};

/** A referee's own tables may give corners to a type that needs a curved wall. It is then a walled castle. */
export function buildOf({ type, towers }: Defences): Build {
  return BUILDS[type].heart !== 'bailey' && towers.at(-1)! >= 4 ? BUILDS.E : BUILDS[type];
}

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
