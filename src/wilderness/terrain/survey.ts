import { createNoise2D } from 'simplex-noise';
import { Stream } from '../../dice/stream.ts';
import { layOut, type Atlas, type Cell } from '../../hex/atlas.ts';
import type { Hex } from '../../hex/model.ts';
import { hexNumber } from '../../hex/numbering.ts';
import { CHARACTERS, type Character, type Country } from './countries.ts';

export interface TerrainRequest {
  readonly columns: number;
  readonly rows: number;
  readonly country: Country;
  readonly hexMiles: number;
}

/** A number for each cell, by its index. */
export type Field = Float64Array;
export type Vector = readonly [x: number, y: number];

/** The bare ground that every stage works on. */
export interface Survey extends TerrainRequest {
  readonly atlas: Atlas;
  readonly hexes: Readonly<Record<string, Hex>>;
  readonly wanted: Readonly<Record<keyof Character, number>>;
  /** How large features are, in hexes: 1 on a map of six-mile hexes. */
  readonly grain: number;
  /** The side of a square as large as the map, in hexes. */
  readonly breadth: number;
  /** The way that the country slopes as a whole, which on a coast is to the sea. */
  readonly downhill: Vector;
  /** Each stage has its own stream, so that changing one leaves the others alone. */
  readonly stream: (stage: string) => Stream;
}

export function surveyOf(seed: string, request: TerrainRequest): Survey {
  const { columns, rows, country, hexMiles } = request;
  const hexes: Record<string, Hex> = {};
  for (let column = 1; column <= columns; column++) {
    for (let row = 1; row <= rows; row++) hexes[hexNumber({ column, row })] = { column, row, terrain: 'plains' };
  }
  const stream = (stage: string): Stream => new Stream(seed, 'terrain', stage);
  const dice = stream('character');
  const drawn = Object.entries(CHARACTERS[country]).map(([key, [low, high]]) => [key, dice.between(low, high)]);
  const breadth = Math.sqrt(columns * rows);
  // True proportion would leave a map of small hexes with one terrain, and turn one of large hexes to speckle.
  const grain = Math.max(0.7, Math.min(Math.sqrt(6 / hexMiles), 3, breadth / 12));
  const atlas = layOut({ top: 'flat', shifted: 'even' }, hexes);
  return {
    ...request,
    atlas,
    hexes,
    wanted: Object.fromEntries(drawn),
    grain,
    breadth,
    downhill: anyWay(dice),
    stream,
  };
}

export function unit([x, y]: Vector): Vector {
  const length = Math.sqrt(x * x + y * y);
  return length === 0 ? [1, 0] : [x / length, y / length];
}

export const anyWay = (dice: Stream): Vector => unit([dice.between(-1, 1), dice.between(-1, 1)]);

export function fieldOf({ atlas }: Survey, valueAt: (cell: Cell) => number): Field {
  const field = new Float64Array(atlas.cells.length);
  for (const cell of atlas.cells) field[cell.index] = valueAt(cell);
  return field;
}

/** Smooth noise from about -1 to 1, in patches about `hexes` across. Each further octave adds finer detail. */
export function noiseOf(dice: Stream, hexes: number, octaves = 1): (x: number, y: number) => number {
  const simplex = createNoise2D(() => dice.fraction());
  // Simplex noise is always 0 at the origin, so start elsewhere.
  const [startX, startY] = [dice.between(0, 99), dice.between(0, 99)];
  return (x, y) => {
    let sum = 0;
    for (let octave = 0, weight = 1; octave < octaves; octave++, weight /= 2) {
      sum += weight * simplex(startX + x / hexes / weight, startY + y / hexes / weight);
    }
    return sum;
  };
}

/** The value that a `share` of the cells reach. Going by shares gives every seed a playable mix. */
export function levelFor(field: Field, cells: readonly Cell[], share: number): number {
  const count = Math.min(cells.length, Math.round(cells.length * share));
  if (count === 0) return Infinity;
  const values = new Float64Array(cells.length);
  cells.forEach(({ index }, i) => (values[i] = field[index]!));
  return values.sort()[cells.length - count]!;
}

/** How many steps each cell is from the nearest of `starts`, up to `most`. */
export function stepsFrom({ atlas }: Survey, starts: readonly Cell[], most: number): Field {
  const steps = new Float64Array(atlas.cells.length).fill(most);
  for (const { index } of starts) steps[index] = 0;
  const queue = [...starts];
  for (const { index, neighbours } of queue) {
    for (const next of neighbours) {
      if (!next || steps[next.index]! <= steps[index]! + 1) continue;
      steps[next.index] = steps[index]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

export const onEdge = (cell: Cell): boolean => cell.neighbours.includes(undefined);

/** From -1 to 1 across the map, eastward and southward. */
export function acrossMap({ columns, rows }: Survey, { hex }: Cell): Vector {
  return [(2 * hex.column - 1) / columns - 1, (2 * hex.row - 1) / rows - 1];
}
