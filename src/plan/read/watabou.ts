import * as z from 'zod';
import { refuseOver } from '../../input/limits.ts';
import { compassOf } from '../geometry.ts';
import type { Point } from '../point.ts';
import type { DoorKind } from '../vocabulary.ts';
import { checked, listOf, numeric, whole } from './checked.ts';
import { refuseVast, reversed, type Sketch, squaresIn, tidied } from './sketch.ts';

const Place = z.object({ x: numeric, y: numeric });
const position = whole.refine(
  (value) => Math.abs(value) <= 1e6,
  'expected a position within 1,000,000 squares of the entrance',
);
const Cell = z.object({ x: position, y: position });
const side = whole.pipe(z.int().min(1, 'expected a size of 1 or more'));
const Step = Cell.refine(({ x, y }) => Math.abs(x) + Math.abs(y) === 1, 'expected one step north, south, east or west');

const Export = z.object({
  title: z.string().nullish(),
  story: z.string().nullish(),
  rects: z.array(Cell.extend({ w: side, h: side, rotunda: z.boolean().nullish() })),
  doors: listOf(Cell.extend({ dir: Step, type: whole })),
  notes: listOf(z.object({ text: z.string(), pos: Place })),
  columns: listOf(Place),
  water: listOf(Cell),
});

/** What each of Watabou's door types is, by its number. */
const TYPES = [
  'open',
  'door',
  'arch',
  'entrance',
  'portcullis',
  'double',
  'secret',
  'heavy',
  'descent',
  'steps',
] as const;
const HUNG: Partial<Record<(typeof TYPES)[number], DoorKind>> = {
  door: 'door',
  arch: 'arch',
  portcullis: 'portcullis',
  double: 'double',
  secret: 'secret',
  heavy: 'door',
};

const pointOf = ({ x, y }: { x: number; y: number }): Point => [x, y];

/** The JSON that One Page Dungeon exports. */
export function sketchWatabou(json: unknown): Sketch {
  const map = checked(Export, json, 'Watabou');
  const { rooms = [], corridors = [] } = Object.groupBy(map.rects, ({ w, h }) =>
    w > 1 && h > 1 ? 'rooms' : 'corridors',
  );
  refuseOver('areas', rooms.length);
  refuseVast(map.rects.reduce((sum, { w, h }) => sum + w * h, 0));
  const doors = map.doors.map((door) => ({
    at: pointOf(door),
    way: pointOf(door.dir),
    type: TYPES[door.type],
    number: door.type,
  }));
  const ofType = (wanted: (typeof TYPES)[number] | undefined) => doors.filter(({ type }) => type === wanted);
  // The front door is always at the origin.
  const entrances = ofType('entrance').sort((a, b) => Math.hypot(...a.at) - Math.hypot(...b.at));
  const unknown = new Set(ofType(undefined).map(({ number }) => number));
  const steps = ofType('steps').length;
  return {
    title: tidied(map.title),
    story: tidied(map.story),
    rooms: rooms.map(({ x, y, w, h, rotunda }) => ({
      squares: squaresIn(x, y, w, h),
      form: rotunda ? 'round' : undefined,
    })),
    corridors: [...corridors.flatMap(({ x, y, w, h }) => squaresIn(x, y, w, h)), ...doors.map(({ at }) => at)],
    doors: doors.flatMap(({ at, way, type }) => {
      const kind = type === undefined ? 'door' : HUNG[type];
      return kind ? [{ at, way, kind }] : [];
    }),
    stairs: [
      ...entrances.map(({ at, way }) => ({ at, heading: reversed(way), way: 'up' as const })),
      ...ofType('descent').map(({ at, way }) => ({ at, heading: way, way: 'down' as const })),
    ],
    mouths: [],
    pillars: map.columns.map(pointOf),
    water: map.water.map(pointOf),
    notes: [
      ...map.notes.map(({ text, pos }) => ({ at: [Math.floor(pos.x), Math.floor(pos.y)] as const, text })),
      ...ofType('heavy').map(({ at, way }) => ({
        at: [at[0] - way[0], at[1] - way[1]] as const,
        text: `A heavy door leads ${compassOf(way)}.`,
      })),
    ],
    warnings: [
      ...(unknown.size > 0
        ? [`Doors of a type that is not known (${[...unknown].slice(0, 5).join(', ')}) are drawn as plain doors.`]
        : []),
      ...(steps > 0 ? [`Steps within the level (${steps} on this map) are drawn as plain corridor.`] : []),
    ],
  };
}
