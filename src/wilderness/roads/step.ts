import type { Making } from '../../campaign/draft.ts';
import type { Path } from '../../campaign/entities/wilderness.ts';
import { type Cell, isLand, turned } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import { checkHex } from './check.ts';
import type { Network } from './network.ts';
import { AT_THE_SHORE, BEYOND_A_DEAD_END, PATH_TURN, SIDE_PATH } from './orders.ts';
import { beginPath, closePath, openPath, rollWidth, type Width, widthOf } from './paths.ts';

/** A ring of road with fewer hexes than this encloses nothing and saves nobody a step. */
const LEAST_LOOP_HEXES = 5;

/** Where a path stands, and the rolls that are being made there. */
interface Head {
  readonly network: Network;
  readonly path: Path;
  readonly cell: Cell;
  readonly heading: Direction;
  readonly waypoint: Making;
}

/** Takes an open path one hex on, and returns the paths that are open there. A whole map is this, over and over. */
export function stepPath(network: Network, path: Path): Path[] {
  return aimPath(network, path) ? advancePath(network, path) : [];
}

/** Settles the side by which an open path leaves its hex, and says whether there is land beyond it to go on to. */
export function aimPath(network: Network, path: Path): boolean {
  const here = network.cell(path.hexes.at(-1)!);
  const heading = avoidLoop(network, here, skirtWater(network, path, here));
  const next = here.neighbours[heading];
  if (network.sides.has(here, heading)) {
    giveWay(network, path);
    return false;
  }
  network.sides.add(here, heading);
  path.beyond = heading;
  if (next && isLand(next)) return true;
  closePath(path, next ? 'shore' : 'edge');
  if (next && !network.occupied.has(here)) network.find({ kind: 'landing', cell: here });
  return false;
}

/** Takes a path that has been aimed into its next hex, and checks that hex. */
export function advancePath(network: Network, path: Path): Path[] {
  const heading = path.beyond!;
  const next = network.cell(path.hexes.at(-1)!).neighbours[heading]!;
  const joins = network.has(next);
  path.hexes.push(next.number);
  network.reach(next, path);
  if (joins || network.occupied.has(next)) {
    closePath(path, network.occupied.has(next) ? 'site' : 'junction');
    return [];
  }

  const { waypoint, check, find } = checkHex(network, path, next);
  const head = { network, path, cell: next, heading, waypoint };
  if (check === 'side path') return branch(head);
  if (check === 'path turns') return turn(head);
  if (check === 'dead end') return peterOut(head);
  // Where the country has roads enough, one that comes to somewhere worth going to has done its job.
  if (find && find.kind !== 'obstacle' && find.kind !== 'ambush' && network.wellServed(next)) {
    closePath(path, 'site');
    return [];
  }
  return [path];
}

/** Another path has come in by the side that this one was to leave by. */
export function giveWay(network: Network, path: Path): void {
  if (path.hexes.length === 1) network.drop(path);
  else closePath(path, 'junction');
}

/** The heading to go on by: the path's own, unless that is into water and it turns along the shore. */
function skirtWater(network: Network, path: Path, here: Cell): Direction {
  const heading = path.beyond!;
  const ahead = here.neighbours[heading];
  if (!ahead || isLand(ahead)) return heading;
  const shore = network.draft.begin('waypoint', path.id, `shore ${here.number}`);
  const hand = shore.stream.pick([-1, 1]);
  const along = [hand, -hand, 2 * hand, -2 * hand]
    .map((sixths) => turned(heading, sixths))
    .find((side) => here.neighbours[side] && isLand(here.neighbours[side]) && !network.sides.has(here, side));
  if (along === undefined) return heading;
  const [choice] = AT_THE_SHORE.roll(shore, 'check');
  shore.done({ hex: here.number, check: `${choice} at the shore` });
  return choice === 'turn' ? along : heading;
}

/** A path that would only come back to its own road a hex or two on bears away from it, if there is fresh land to bear to. */
function avoidLoop(network: Network, here: Cell, heading: Direction): Direction {
  const ahead = here.neighbours[heading];
  if (!ahead || !network.has(ahead) || network.sides.has(here, heading)) return heading;
  let reached = [here];
  for (let steps = 1; steps < LEAST_LOOP_HEXES - 1; steps++)
    reached = reached.flatMap((cell) => [
      cell,
      ...network.sides.of(cell).flatMap((side) => cell.neighbours[side] ?? []),
    ]);
  if (!reached.includes(ahead)) return heading;
  const isFresh = (cell: Cell | undefined): boolean => cell !== undefined && isLand(cell) && !network.has(cell);
  return (
    [1, -1, 2, -2].map((sixths) => turned(heading, sixths)).find((side) => isFresh(here.neighbours[side])) ?? heading
  );
}

function fork({ network, cell, heading }: Head, sixths: number, width?: Width, hidden?: true): Path {
  const side = turned(heading, sixths);
  const making = beginPath(network, cell, side);
  return openPath(network, making, cell, side, width ?? rollWidth(making), hidden);
}

function branch(head: Head): Path[] {
  const [way] = SIDE_PATH.roll(head.waypoint, 'check');
  if (way === 'fork') {
    closePath(head.path, 'junction');
    return [fork(head, -1), fork(head, 1)];
  }
  if (way !== 'crossroads') return [head.path, fork(head, way)];
  const sixths = head.waypoint.stream.pick([1, 2]);
  const crossing = fork(head, sixths);
  return [head.path, crossing, fork(head, sixths + 3, { class: crossing.class, speed: crossing.speed })];
}

function turn(head: Head): Path[] {
  const { network, path, cell, waypoint } = head;
  const [sixths] = PATH_TURN.roll(waypoint, 'check');
  const width = rollWidth(waypoint);
  if (width.class !== path.class) {
    closePath(path, 'junction');
    return [fork(head, sixths, width)];
  }
  if (width.passage) network.find({ kind: 'crossing', cell, path, passage: width.passage });
  path.beyond = turned(head.heading, sixths);
  return [path];
}

function peterOut(head: Head): Path[] {
  closePath(head.path, 'dead end');
  head.network.find({ kind: 'deadEnd', cell: head.cell });
  return [-1, 0, 1]
    .filter(() => BEYOND_A_DEAD_END.roll(head.waypoint, 'check')[0] === 'hidden')
    .map((sixths) => fork(head, sixths, widthOf(head.waypoint, 'game trail'), true));
}
