import type { Making } from '../../campaign/draft.ts';
import type { Path } from '../../campaign/entities/wilderness.ts';
import type { PathClass } from '../../campaign/vocabulary.ts';
import type { Cell } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import type { Result } from '../../tables/result.ts';
import type { Network } from './network.ts';
import { PATH_WIDTH, SPECIAL_PASSAGE } from './orders.ts';

export interface Width {
  readonly class: PathClass;
  readonly speed: number;
  /** A stream, river or canyon that lies across the path where this width begins. */
  readonly passage?: Result | undefined;
}

export function rollWidth(making: Making): Width {
  const [first, row] = PATH_WIDTH.roll(making, 'class');
  if (first !== 'special') return { class: first, speed: row.rate(1, 1) };
  const [, passage] = SPECIAL_PASSAGE.roll(making, 'crossing');
  const [second, again] = PATH_WIDTH.roll(making, 'class', { only: (width) => width !== 'special' });
  return second === 'special'
    ? { class: 'road', speed: 1, passage }
    : { class: second, speed: again.rate(1, 1), passage };
}

/** The width of a class that is already decided. */
export function widthOf(making: Making, pathClass: PathClass): Width {
  return { class: pathClass, speed: PATH_WIDTH.rowFor(making, 'speed', pathClass)?.rate(1, 1) ?? 1 };
}

export function beginPath(network: Network, from: Cell, heading: Direction | undefined): Making<'path'> {
  return network.region.child('path', `${from.number} ${heading}`);
}

/** Starts a path that leaves a hex by one side, with its next hex still to be rolled. */
export function openPath(
  network: Network,
  making: Making<'path'>,
  from: Cell,
  heading: Direction,
  width: Width,
  hidden?: true,
): Path {
  const path = making.done({
    hexes: [from.number],
    beyond: heading,
    class: width.class,
    speed: width.speed,
    hidden,
    end: 'open',
  });
  network.reach(from, path);
  if (width.passage) network.find({ kind: 'crossing', cell: from, path, passage: width.passage });
  return path;
}

export function closePath(path: Path, end: Path['end']): void {
  path.end = end;
  if (end !== 'shore' && end !== 'edge') delete path.beyond;
}
