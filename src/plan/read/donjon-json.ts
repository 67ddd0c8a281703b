import * as z from 'zod';
import { InputError } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import type { DoorKind } from '../vocabulary.ts';
import { checked, listOf, whole } from './checked.ts';
import { headed, linesOf, monstersOf, trimmed } from './donjon-text.ts';
import {
  refuseVast,
  reversed,
  SECRET_DOOR_NOTE,
  type Sketch,
  type SketchedRoom,
  type Square,
  squaresIn,
  STEPS,
  tidied,
} from './sketch.ts';

const Side = z.enum(['north', 'east', 'south', 'west']);
const Cell = z.object({ row: whole, col: whole });
const text = z.string().nullish();

const Door = Cell.extend({ type: z.string(), desc: text, trap: text, secret: text });
type Door = z.output<typeof Door>;

const Room = z.object({
  id: whole,
  north: whole,
  south: whole,
  west: whole,
  east: whole,
  shape: text,
  polygon: whole.nullish(),
  doors: z.partialRecord(Side, listOf(Door)).nullish(),
  contents: z.object({ summary: text, detail: z.record(z.string(), z.unknown()).nullish() }).nullish(),
});
type Room = z.output<typeof Room>;

const Export = z.object({
  cell_bit: z.object({ room: whole, corridor: whole }),
  // Checked a row at a time, as there may be a million.
  cells: z.array(
    z.custom<number[]>(
      (row) => Array.isArray(row) && row.every((cell) => Number.isInteger(Number(cell))),
      'expected a row of whole numbers',
    ),
  ),
  rooms: z.array(Room.nullable()),
  stairs: listOf(Cell.extend({ key: z.enum(['up', 'down']), dir: Side })),
  egress: listOf(Cell.extend({ dir: Side })),
  corridor_features: z.record(z.string(), z.object({ detail: text, summary: text, marks: listOf(Cell) })).nullish(),
  details: z.record(z.string(), z.unknown()).nullish(),
  settings: z.object({ name: text, bleed: whole.nullish() }).nullish(),
});

/** The JSON that donjon's dungeon generators export. */
export function sketchDonjon(json: unknown): Sketch {
  const map = checked(Export, json, 'donjon');
  const rooms = map.rooms.filter((room) => room !== null);
  refuseOver('areas', rooms.length);
  refuseVast(map.cells.reduce((sum, row) => sum + row.length, 0));
  // Everything but `cells` and the marks of corridor features is counted from inside a margin.
  const bleed = map.settings?.bleed ?? 0;
  const squareOf = ({ row, col }: z.output<typeof Cell>): Square => [col + bleed, row + bleed];
  const isFloor = ([x, y]: Square) => ((map.cells[y]?.[x] ?? 0) & (map.cell_bit.room | map.cell_bit.corridor)) !== 0;
  refuseMisplaced(rooms, (row, col) => isFloor(squareOf({ row, col })));
  const stairs = map.stairs.map((stair) => ({
    at: squareOf(stair),
    heading: reversed(STEPS[stair.dir]),
    way: stair.key,
  }));
  return {
    title: tidied(map.settings?.name),
    story: storyOf(map.details ?? {}),
    rooms: rooms.map((room) => ({
      squares: squaresIn(room.west + bleed, room.north + bleed, room.east - room.west + 1, room.south - room.north + 1),
      form: formOf(room),
      number: room.id,
      ...keyOf(room),
    })),
    corridors: map.cells.flatMap((row, y) => row.map((_, x): Square => [x, y]).filter(isFloor)),
    doors: rooms
      .flatMap(doorsOf)
      .map(({ side, door }) => ({ at: squareOf(door), way: STEPS[side], kind: kindOf(door) })),
    stairs,
    mouths: map.egress.map((egress) => {
      // The corridor runs on through the margin.
      const way = STEPS[egress.dir];
      let at = squareOf(egress);
      while (isFloor([at[0] + way[0], at[1] + way[1]])) at = [at[0] + way[0], at[1] + way[1]];
      return { at, way };
    }),
    pillars: [],
    water: [],
    notes: Object.values(map.corridor_features ?? {}).flatMap(({ detail, summary, marks }) => {
      const feature = tidied(detail) ?? tidied(summary);
      return feature
        ? marks.map(({ row, col }) => ({ at: [col, row] as const, text: `In a corridor nearby: ${trimmed(feature)}` }))
        : [];
    }),
    warnings: [],
  };
}

function refuseMisplaced(rooms: readonly Room[], isFloor: (row: number, col: number) => boolean): void {
  const ids = new Set<number>();
  let squares = 0;
  for (const { id, north, south, west, east } of rooms) {
    if (ids.has(id)) throw new InputError(`Two rooms are numbered ${id}. Renumber one, or export the map again.`);
    ids.add(id);
    if (south < north || east < west || !isFloor((north + south) >> 1, (west + east) >> 1)) {
      throw new InputError(`Room ${id} does not lie on the floor that "cells" shows. Export the map again.`);
    }
    refuseVast((squares += (south - north + 1) * (east - west + 1)));
  }
}

function formOf({ shape, polygon }: Room): SketchedRoom['form'] {
  if (shape === 'circle') return 'round';
  return shape === 'polygon' && polygon && polygon >= 3 ? { sides: Math.min(polygon, 32) } : undefined;
}

const doorsOf = ({ doors }: Room) =>
  Side.options.flatMap((side) => (doors?.[side] ?? []).map((door) => ({ side, door })));

/** Only the description tells whether a trapped door is locked, or any door stuck. */
function kindOf({ type, desc }: Door): DoorKind {
  if (type === 'arch' || type === 'secret' || type === 'portcullis' || type === 'locked') return type;
  if (/\blocked\b/i.test(desc ?? '')) return 'locked';
  return /\bstuck\b/i.test(desc ?? '') ? 'stuck' : 'door';
}

/** The exits of a key already say which doors are locked or stuck, so only secrets and traps need a note. */
function doorNotes({ side, door }: { side: string; door: Door }): string[] {
  const [secret, trap] = [tidied(door.secret), tidied(door.trap)];
  return [
    ...(secret ? [`${SECRET_DOOR_NOTE}${side}): ${secret}`] : []),
    ...(trap ? [`Trapped door (${side}): ${trimmed(trap)}`] : []),
  ];
}

/** A room holds its monsters or else its trap, and everything else is a note. */
function keyOf(room: Room): Pick<SketchedRoom, 'notes' | 'occupant'> {
  const { room_features: features, monster, ...others } = room.contents?.detail ?? {};
  const monsters = linesOf(monster).length > 0 ? monstersOf(linesOf(monster)) : undefined;
  const trap = monsters ? '' : linesOf(others.trap).map(trimmed).join('. ');
  const occupant = trap ? ({ contents: 'trap', text: `${trap}.`, challenge: 0 } as const) : monsters?.occupant;
  const details = Object.entries(others).flatMap(([key, detail]) =>
    linesOf(detail).length > 0 && !(trap && key === 'trap') ? [headed(key, linesOf(detail))] : [],
  );
  const summary = room.contents?.summary ?? '';
  const unsaid = occupant || details.length > 0 || /^empty$/i.test(summary) ? [] : linesOf(summary);
  const doors = doorsOf(room).flatMap(doorNotes);
  return { occupant, notes: [...linesOf(features), ...(monsters?.notes ?? []), ...details, ...unsaid, ...doors] };
}

function storyOf({ history, size: _size, ...others }: Record<string, unknown>): string | undefined {
  const facts = Object.entries(others).flatMap(([key, detail]) =>
    linesOf(detail).length > 0 ? [`${headed(key, linesOf(detail))}.`] : [],
  );
  return tidied([...linesOf(history), ...facts].join(' '));
}
