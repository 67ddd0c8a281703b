import { InputError } from '../../input/error.ts';
import type { Point } from '../point.ts';
import type { DoorKind } from '../vocabulary.ts';

/** A square of the grid, by its top left corner. */
export type Square = Point;

/** A monster or trap that the file itself puts in a room, in the words that a referee would place it with. */
export interface Occupant {
  readonly contents: 'monster' | 'trap';
  readonly text: string;
  /** How hard the file says that a monster is, or 0. */
  readonly challenge: number;
}

/** How a note begins that tells how a secret door is found. */
export const SECRET_DOOR_NOTE = 'Secret door (';

export interface SketchedRoom {
  readonly squares: readonly Square[];
  /** A round or many-sided room stands within its squares. */
  readonly form?: 'round' | { readonly sides: number } | undefined;
  readonly number?: number | undefined;
  readonly notes?: readonly string[] | undefined;
  readonly occupant?: Occupant | undefined;
}

/** A dungeon as other tools keep it: squares of floor, some of which are doors or stairs. */
export interface Sketch {
  readonly title?: string | undefined;
  readonly story?: string | undefined;
  readonly rooms: readonly SketchedRoom[];
  /** All other floor, doors and stairs included. */
  readonly corridors: readonly Square[];
  /** `way` is a unit step through the door, in either direction. */
  readonly doors: readonly { readonly at: Square; readonly way: Point; readonly kind: DoorKind }[];
  /** Each leaves the map. The main way in comes first. */
  readonly stairs: readonly { readonly at: Square; readonly heading: Point; readonly way: 'up' | 'down' }[];
  /** The last squares of corridors that run off the map, and the step that leaves them. */
  readonly mouths: readonly { readonly at: Square; readonly way: Point }[];
  readonly pillars: readonly Point[];
  readonly water: readonly Square[];
  /** Each goes to the room that is the shortest walk from its square. */
  readonly notes: readonly { readonly at: Square; readonly text: string }[];
  readonly warnings: readonly string[];
}

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const satisfies Record<
  string,
  Point
>;

export const reversed = ([x, y]: Point): Point => [0 - x, 0 - y];

const MOST_SQUARES = 1_000_000;

export function refuseVast(squares: number): void {
  if (squares > MOST_SQUARES) {
    throw new InputError(
      'A dungeon map may cover at most 1,000,000 squares. Look for a mistyped size or position, or split the map.',
    );
  }
}

export function squaresIn(left: number, top: number, width: number, height: number): Square[] {
  return Array.from({ length: width * height }, (_, i) => [left + (i % width), top + Math.floor(i / width)]);
}

/** Text from a file on one line, or nothing if it is blank. */
export const tidied = (text: string | null | undefined): string | undefined =>
  text?.replace(/\s+/g, ' ').trim() || undefined;
