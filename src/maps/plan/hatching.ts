import { boxAround } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { grainAt, step } from './pen.ts';
import type { Sheet } from './sheet.ts';
import { polar } from './symbol.ts';
import type { Edges } from './walls.ts';

/*
 * The page is a honeycomb of uneven cells, each holding one cluster of strokes, and repeats as a tile. Only the cells
 * near a wall are filled with that tile, so the edge is ragged and never cuts a stroke, yet no cluster is written twice.
 *
 *      0   1   2         A cell is named by its first corner. Columns are half a cell wide,
 *       /‾‾ ‾‾\          so a cell's column and row are both odd or both even.
 *      5   4   3
 */
const HALF_WIDTH = 29;
const HEIGHT = 47;
const TILE_COLUMNS = 24;
const TILE_ROWS = 12;
const STROKE_GAP = 15;
/** A cell is hatched if its centre is this near a wall. */
const REACH = 55;

const CORNERS = [0, 1, 2, 2, 1, 0].map((column, i): Point => [column, i < 3 ? 0 : 1]);
/** The cell beyond the side that starts at each corner. */
const BEYOND = [-1, 1, 2, 1, -1, -2].map((column, i): Point => [column, [-1, -1, 0, 1, 1, 0][i]!]);

const wrapped = (value: number, period: number): number => ((value % period) + period) % period;

function cornerAt(column: number, row: number): Point {
  const i = wrapped(column, TILE_COLUMNS);
  const j = wrapped(row, TILE_ROWS);
  const lift = (column + row) & 1 ? -8 : 8;
  return [
    (column * HALF_WIDTH + Math.round(grainAt(i, j, 1) * 26 - 13)) | 0,
    (row * HEIGHT + lift + Math.round(grainAt(i, j, 2) * 26 - 13)) | 0,
  ];
}

/** Parallel strokes from side to side of a cell. Neighbours take different thirds of the half turn, so none merge. */
function cluster(column: number, row: number): string {
  const corners = CORNERS.map(([i, j]) => cornerAt(column + i, row + j));
  const [i, j] = [wrapped(column, TILE_COLUMNS), wrapped(row, TILE_ROWS)];
  const [east, south] = polar(1000, ((i % 3) + 0.75 * grainAt(i, j, 3)) / 6).map((part) => part / 1000) as [
    number,
    number,
  ];
  const turned = corners.map(([x, y]): Point => [x * east + y * south, y * east - x * south]);
  const { top, bottom } = boxAround(turned);
  const count = Math.max(3, Math.min(5, Math.floor((bottom - top) / STROKE_GAP + 0.2)));
  let data = '';
  for (let stroke = 0; stroke < count; stroke++) {
    const level = (top + bottom) / 2 + (stroke - (count - 1) / 2) * STROKE_GAP;
    const ends = crossings(turned, level);
    const [from, length] = [ends[0]! + 1, ends.at(-1)! - ends[0]! - 2];
    if (!(length > 8)) continue;
    data += `M${Math.round(from * east - level * south)} ${Math.round(from * south + level * east)}`;
    data += `l${step(Math.round(length * east), Math.round(length * south)).trimStart()}`;
  }
  return data;
}

/** Where a ring crosses a level line, from left to right. */
function crossings(ring: readonly Point[], level: number): number[] {
  const found: number[] = [];
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const a = ring[i]!;
    const b = ring[j]!;
    if (a[1] > level === b[1] > level) continue;
    // There are seldom more than two, and `sort` is slow to start.
    const x = a[0] + ((b[0] - a[0]) * (level - a[1])) / (b[1] - a[1]);
    let place = found.length;
    for (; place > 0 && found[place - 1]! > x; place--) found[place] = found[place - 1]!;
    found[place] = x;
  }
  return found;
}

function tileData(): string {
  let data = '';
  for (let row = -1; row <= TILE_ROWS; row++) {
    for (let column = -2 + (row & 1); column <= TILE_COLUMNS; column += 2) data += cluster(column, row);
  }
  return data;
}

let tile: string | undefined;

/** Which cells are filled. Bit 6 marks a filled cell, and bits 0 to 5 the sides of it that have been traced. */
interface Comb {
  readonly cells: Uint8Array;
  readonly left: number;
  readonly top: number;
  readonly columns: number;
}

const FILLED = 64;

function combOver(edges: readonly Edges[]): Comb {
  const box = boxAround(
    edges.flatMap(({ box }): Point[] => [
      [box.left, box.top],
      [box.right, box.bottom],
    ]),
  );
  const [left, top] = [Math.floor(box.left / HALF_WIDTH) - 8, Math.floor(box.top / HEIGHT) - 4];
  const columns = Math.ceil(box.right / HALF_WIDTH) + 8 - left;
  return { cells: new Uint8Array(columns * (Math.ceil(box.bottom / HEIGHT) + 4 - top)), left, top, columns };
}

/** Fills the cells of a row whose centres lie between two x coordinates. */
function fill({ cells, left, top, columns }: Comb, row: number, from: number, to: number): void {
  const first = (Math.ceil(from / HALF_WIDTH) - 1) | 0;
  const origin = ((row - top) * columns - left) | 0;
  for (let column = first + ((first + row) & 1); (column + 1) * HALF_WIDTH <= to; column += 2)
    cells[origin + column] = FILLED;
}

function fillAround(comb: Comb, ring: readonly Point[]): void {
  for (let i = 1; i < ring.length; i++) {
    const a = ring[i - 1]!;
    const b = ring[i]!;
    const count = Math.ceil((Math.abs(b[0] - a[0]) + Math.abs(b[1] - a[1])) / 40);
    for (let k = 0; k < count; k++) {
      const x = a[0] + ((b[0] - a[0]) * k) / count;
      const y = a[1] + ((b[1] - a[1]) * k) / count;
      const reach = REACH + 28 * grainAt(x, y) ** 2;
      for (let row = Math.ceil((y - reach) / HEIGHT - 0.5); (row + 0.5) * HEIGHT < y + reach; row++) {
        const half = Math.sqrt(reach * reach - ((row + 0.5) * HEIGHT - y) ** 2);
        fill(comb, row, x - half, x + half);
      }
    }
  }
}

/** The floor hides these cells, but to leave them out would double the outline. */
function fillWithin(comb: Comb, { rings, box: { top, bottom } }: Edges): void {
  for (let row = Math.ceil(top / HEIGHT - 0.5); (row + 0.5) * HEIGHT < bottom; row++) {
    const ends = crossings(rings[0]!, (row + 0.5) * HEIGHT);
    for (let i = 1; i < ends.length; i += 2) fill(comb, row, ends[i - 1]!, ends[i]!);
  }
}

function outlineData({ cells, left, top, columns }: Comb): string {
  const strides = BEYOND.map(([column, row]) => row * columns + column);
  const corner = (cell: number, side: number) =>
    cornerAt(left + (cell % columns) + CORNERS[side]![0], top + Math.floor(cell / columns) + CORNERS[side]![1]);
  let data = '';
  // Every ring has a western side somewhere.
  for (let start = 0; start < cells.length; start++) {
    if (cells[start] === 0 || cells[start - 2] !== 0 || cells[start]! & 32) continue;
    let [cell, side] = [start, 5];
    let last = corner(cell, side);
    data += `M${last[0]} ${last[1]}l`;
    while (!(cells[cell]! & (1 << side))) {
      cells[cell]! |= 1 << side;
      side = (side + 1) % 6;
      const next = corner(cell, side);
      data += step(next[0] - last[0], next[1] - last[1]);
      last = next;
      if (cells[cell + strides[side]!] === 0) continue;
      cell += strides[side]!;
      side = (side + 4) % 6;
    }
  }
  return data;
}

/** Goes under the floors. */
export function drawHatching(edges: readonly Edges[], sheet: Sheet): string {
  if (edges.length === 0) return '';
  const comb = combOver(edges);
  for (const each of edges) {
    for (const ring of each.rings) fillAround(comb, ring);
    if (each.space.shape !== 'passage') fillWithin(comb, each);
  }
  const pattern = sheet.define(
    'hatching',
    (id) =>
      `<pattern id="${id}" width="${TILE_COLUMNS * HALF_WIDTH}" height="${TILE_ROWS * HEIGHT}" patternUnits="userSpaceOnUse">` +
      `<path d="${(tile ??= tileData())}" fill="none" stroke="${sheet.palette.ink}" stroke-width="4.4" stroke-linecap="round"/></pattern>`,
  );
  return `<path d="${outlineData(comb)}" fill="url(#${pattern})"/>`;
}
