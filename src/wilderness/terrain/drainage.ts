import FlatQueue from 'flatqueue';
import { isLand, type Cell } from '../../hex/atlas.ts';
import { onEdge, type Field, type Survey } from './survey.ts';

export interface Drainage {
  /** Where each cell's water goes next; nothing from the sea or off the edge. */
  readonly outflow: readonly (Cell | undefined)[];
  /** Every cell but the sea's, each after the one that it drains into. */
  readonly upstream: readonly Cell[];
  /** The height with its hollows filled, which never rises along an outflow. */
  readonly level: Field;
}

/** Water would rather stay on the map than leave it, so that rivers run long. */
const EDGE_LIP = 0.1;

const isSea = (cell: Cell): boolean => !isLand(cell) && cell.hex.cover !== 'lake';

/**
 * Priority flood (Barnes, Lehman and Mulla): climb from the sea and the edge, lowest ground first.
 * Every cell is reached from somewhere, so no water is trapped, and a hollow drains over its lowest lip.
 */
export function drain({ atlas, grain }: Survey, height: Field): Drainage {
  const { cells } = atlas;
  const outflow = cells.map((): Cell | undefined => undefined);
  const level = new Float64Array(cells.length).fill(NaN);
  const upstream: Cell[] = [];
  const queue = new FlatQueue<Cell>();
  const reached = (cell: Cell): boolean => !Number.isNaN(level[cell.index]);
  for (const cell of cells) {
    if (isSea(cell)) level[cell.index] = -Infinity;
    if (isSea(cell) || onEdge(cell)) queue.push(cell, isSea(cell) ? -Infinity : height[cell.index]! + EDGE_LIP / grain);
  }
  const climbed = new Uint8Array(cells.length);
  for (let cell; (cell = queue.pop());) {
    if (climbed[cell.index]) continue;
    climbed[cell.index] = 1;
    if (!reached(cell)) level[cell.index] = height[cell.index]!;
    if (!isSea(cell)) upstream.push(cell);
    for (const next of cell.neighbours) {
      // Water that has come to the edge leaves by it, and does not creep along it.
      if (!next || reached(next) || (isLand(cell) && onEdge(cell) && onEdge(next))) continue;
      outflow[next.index] = cell;
      level[next.index] = Math.max(level[cell.index]!, height[next.index]!);
      // A lake is crossed all at once, so that it has one outlet and no river leaves it only to come back.
      queue.push(next, isLand(next) ? height[next.index]! : -Infinity);
    }
  }
  return { outflow, upstream, level };
}

/** Fills the bottoms of the deepest hollows. A lake touches neither the edge nor other water. */
export function fillLakes(survey: Survey, height: Field): void {
  const { atlas, wanted, grain, breadth } = survey;
  const dice = survey.stream('lakes');
  const { level, upstream } = drain(survey, height);
  const depthOf = ({ index }: Cell): number => level[index]! - height[index]!;
  const hasRoom = (cell: Cell, lake: ReadonlySet<Cell>): boolean =>
    cell.hex.terrain !== 'mountains' &&
    isLand(cell) &&
    cell.neighbours.every((next) => next && (isLand(next) || lake.has(next)));
  const shores = new Uint8Array(atlas.cells.length);
  let wanting = Math.round(upstream.length * wanted.lakes);
  for (const pit of upstream.filter((cell) => depthOf(cell) > 0).sort((a, b) => depthOf(b) - depthOf(a))) {
    if (wanting <= 0) break;
    const lake = new Set<Cell>();
    if (shores[pit.index] || !hasRoom(pit, lake)) continue;
    const size = Math.min(wanting, 1 + dice.fraction() ** 2 * grain * (5 + breadth / 3));
    const rising = new FlatQueue<Cell>();
    rising.push(pit, 0);
    for (let cell; lake.size < size && (cell = rising.pop());) {
      if (!hasRoom(cell, lake)) continue;
      lake.add(cell);
      Object.assign(cell.hex, { terrain: 'water', cover: 'lake' });
      for (const next of cell.neighbours) if (next) rising.push(next, height[next.index]!);
    }
    wanting -= lake.size;
    // One lake to a hollow.
    const hollow = [...lake];
    for (const { neighbours } of hollow) {
      for (const next of neighbours) {
        if (!next || shores[next.index] || level[next.index] !== level[pit.index]) continue;
        shores[next.index] = 1;
        hollow.push(next);
      }
    }
  }
}
