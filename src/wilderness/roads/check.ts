import type { Making } from '../../campaign/draft.ts';
import type { Path } from '../../campaign/entities/wilderness.ts';
import type { Cell } from '../../hex/atlas.ts';
import type { Find, Network } from './network.ts';
import { PERIODIC_CHECK, SETTLEMENT } from './orders.ts';

export type Check = ReturnType<typeof PERIODIC_CHECK.meaningOf>;

/** Makes a hex's periodic check, and notes any site that it gives. Turns, branches and dead ends are left to the caller. */
export function checkHex(
  network: Network,
  path: Path,
  cell: Cell,
): { waypoint: Making; check: Check; find: Find | undefined } {
  const waypoint = network.draft.begin('waypoint', path.id, cell.number);
  const [check] = PERIODIC_CHECK.roll(waypoint, 'check');
  waypoint.done({ hex: cell.number, check });
  const find = findFor(waypoint, check, cell);
  return { waypoint, check, find: find && network.find(find) ? find : undefined };
}

function findFor(waypoint: Making, check: Check, cell: Cell): Find | undefined {
  if (check === 'obstacle' || check === 'ambush' || check === 'lair' || check === 'dungeon')
    return { kind: check, cell };
  if (check !== 'settlement') return undefined;
  const [size] = SETTLEMENT.roll(waypoint, 'check');
  return size === 'castle' || size === 'ruins'
    ? { kind: size === 'ruins' ? 'ruin' : size, cell }
    : { kind: 'settlement', size, cell };
}
