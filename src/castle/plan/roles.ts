import type { Layout } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';

/** What an area of a castle is for. Every castle has exactly one great hall, lord's chamber and treasury. */
export const ROLES = [
  // The way in. A gatehouse stands before the outermost gate; a gate passage runs through a wall or a range.
  'gatehouse',
  'gate passage',
  // Open to the sky. `inner ward` is the last of several, and `battlements` is the roof of the keep.
  'ward',
  'inner ward',
  'cloister',
  'battlements',
  // The ground floors of towers on a curtain wall.
  'gate tower',
  'wall tower',
  // Rooms, in the keep or in the buildings of a ward.
  'great hall',
  "lord's chamber",
  'treasury',
  'guardroom',
  'armoury',
  'barracks',
  'stables',
  'smithy',
  'kitchen',
  'storeroom',
  'chapel',
  'guest chamber',
  'study',
  'cell',
  // Only in a friary.
  'dormitory',
  'refectory',
] as const;
export type Role = (typeof ROLES)[number];

/**
 * The first floor in `floors` is the ground floor of the whole castle, and the keep's upper floors follow.
 * `areas` runs from the gate inwards, then upwards.
 */
export interface CastleLayout extends Layout {
  /** By area key. */
  readonly roles: ReadonlyMap<string, Role>;
  /** One for each floor. */
  readonly floorNames: string[];
  /** The centre of a free square on the keep's ground floor, for the stair down to any tunnels. */
  readonly cellar: { readonly area: string; readonly at: Point };
}
