import Papa from 'papaparse';
import { InputError, quoted } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { boxAround } from '../geometry.ts';
import type { Point } from '../point.ts';
import { refuseVast, reversed, type Sketch, type Square, STEPS, tidied } from './sketch.ts';

const CODE = /^(?:F|D[SP]?[TBLR]|SUU?|SDD?)$/;
const DOOR_KINDS = { '': 'door', S: 'secret', P: 'portcullis' } as const;

/** Whether text has floor squares side by side, as one of donjon's grids would, even after a spreadsheet has saved it. */
export const looksLikeGrid = (text: string): boolean =>
  /(?:^|[\t,;|])[ "]{0,3}F[ "]{0,3}[\t,;|][ "]{0,3}F\b/im.test(text);

/** The code in each square, by row. Rock is the empty string. */
function codesOf(text: string): { rows: string[][]; warnings: string[] } {
  const delimiter = /F[ "]{0,3}([\t,;|])[ "]{0,3}F\b/i.exec(text)![1]!;
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  refuseVast(data.reduce((sum, row) => sum + row.length, 0));
  const rows = data.map((row) => row.map((field) => field.normalize('NFKC').trim().toUpperCase()));
  const drawn = boxAround(
    rows.flatMap((row, y) => row.flatMap((code, x): Square[] => (CODE.test(code) ? [[x, y]] : []))),
  );
  const warnings: string[] = [];
  rows.forEach((row, y) =>
    row.forEach((code, x) => {
      if (code === '' || CODE.test(code)) return;
      const field = quoted(tidied(data[y]![x])!);
      if (x >= drawn.left && x <= drawn.right && y >= drawn.top && y <= drawn.bottom) {
        throw new InputError(
          `Column ${x + 1} has ${field}, which is not one of donjon's codes. Use F for floor, DT, DB, DL or DR for a door, or nothing for rock.`,
          { line: y + 1 },
        );
      }
      warnings[0] ??= `Text outside the map, such as ${field} on line ${y + 1}, is left out.`;
      row[x] = '';
    }),
  );
  // Where every row is padded to one length, a row of rock is too, so a bare line is no part of the map.
  const lengths = new Set(
    rows
      .slice(drawn.top, drawn.bottom + 1)
      .filter((row) => row.length > 1)
      .map((row) => row.length),
  );
  const padded = lengths.size === 1 && rows.some((row) => row.length > 1 && row.at(-1) === '');
  return { rows: padded ? rows.filter((row) => row.length > 1 || row[0] !== '') : rows, warnings };
}

/** The grid that donjon exports as TSV. It has no room numbers, locks or notes. */
export function sketchDonjonGrid(text: string): Sketch {
  const { rows, warnings } = codesOf(text);
  const codeAt = ([x, y]: Square) => rows[y]?.[x] ?? '';
  const floor = rows.flatMap((row, y) => row.flatMap((code, x): Square[] => (code ? [[x, y]] : [])));
  const doors = floor.flatMap((at) => {
    const [, kind, side] = /^D([SP]?)([TBLR])$/.exec(codeAt(at)) ?? [];
    const way = side === 'T' || side === 'B' ? STEPS.south : STEPS.east;
    return side ? [{ at, way, kind: DOOR_KINDS[kind as keyof typeof DOOR_KINDS] }] : [];
  });
  // A flight is two squares long, and is drawn in the farther.
  const stairs = floor.flatMap((at) => {
    const code = codeAt(at);
    if (!code.startsWith('S')) return [];
    const toward = (wanted: (code: string) => boolean): Point | undefined =>
      Object.values(STEPS).find(([x, y]) => wanted(codeAt([at[0] + x, at[1] + y])));
    if (code.length === 2 && toward((other) => other === code + code[1])) return [];
    const back = toward((other) => other === code.slice(0, 2)) ?? toward((other) => other !== '') ?? STEPS.south;
    return [{ at, heading: reversed(back), way: code[1] === 'U' ? ('up' as const) : ('down' as const) }];
  });
  const rooms = roomsAmong(rows, floor).map((squares) => ({ squares }));
  return { rooms, corridors: floor, doors, stairs, mouths: [], pillars: [], water: [], notes: [], warnings };
}

/** Corridors are one square wide, so a room is a connected group of squares that each lie in a block of four. */
function roomsAmong(rows: readonly string[][], floor: readonly Square[]): Square[][] {
  const plain = (x: number, y: number) => rows[y]?.[x] === 'F';
  const block = (x: number, y: number) => plain(x, y) && plain(x + 1, y) && plain(x, y + 1) && plain(x + 1, y + 1);
  const unclaimed = rows.map((row, y) =>
    row.map((_, x) => block(x, y) || block(x - 1, y) || block(x, y - 1) || block(x - 1, y - 1)),
  );
  const claim = ([x, y]: Square) => {
    const free = unclaimed[y]?.[x] === true;
    if (free) unclaimed[y]![x] = false;
    return free;
  };
  const rooms: Square[][] = [];
  for (const start of floor) {
    if (!claim(start)) continue;
    const room = [start];
    for (const [x, y] of room)
      room.push(
        ...Object.values(STEPS)
          .map(([east, south]): Square => [x + east, y + south])
          .filter(claim),
      );
    refuseOver('areas', rooms.push(room));
  }
  return rooms;
}
