import type { Mark } from '../campaign/entities/play.ts';
import type { Path } from '../campaign/entities/wilderness.ts';
import { type Cell, DIRECTIONS, isLand, turned } from '../hex/atlas.ts';
import { livingTowns, spreadHearsay } from '../region/hearsay.ts';
import { type Land, localeOf } from '../region/land.ts';
import { raiseAlone } from '../region/realms.ts';
import { crossRivers, makeSite, makeSpot } from '../region/sites.ts';
import { findOf } from '../region/survey.ts';
import { Orders } from '../tables/orders.ts';
import { checkHex } from '../wilderness/roads/check.ts';
import type { Find } from '../wilderness/roads/network.ts';
import { beginPath, openPath, rollWidth } from '../wilderness/roads/paths.ts';
import { advancePath, aimPath, giveWay } from '../wilderness/roads/step.ts';
import type { Turn } from './turn.ts';

const OFF_THE_ROAD = Orders.of('Off the Road', ['nothing', 'landmark', 'lair', 'dungeon', 'path']);

export const wasVisited = ({ hex }: Cell): boolean => hex.seen === 'visited' || hex.seen === 'forgotten';

/** Nothing new is put where the party has been. A path must still be able to end there, or cross a stream. */
export const leavesVisitedAlone = ({ kind, cell }: Find): boolean =>
  !wasVisited(cell) || kind === 'deadEnd' || kind === 'landing' || kind === 'crossing';

/** Turns the referee's marks into finds. */
export function findMarks({ region: { draft }, network }: Land, marks: readonly Mark[]): void {
  for (const mark of marks) {
    network.finds.push(findOf({ ...mark, kind: mark.what }, network.cell(mark.hex)));
    draft.remove(mark);
  }
}

/** Makes what has been found since the land was surveyed. A castle's ties lie off the map, since the map is not yet known. */
export function makeFinds(land: Land): void {
  const { network, region } = land;
  const finds = network.finds.splice(0);
  const towns = new Set(livingTowns(region.draft));
  for (const find of finds.filter((each) => each.kind === 'castle')) raiseAlone(land, find, finds);
  for (const find of finds) if (find.kind !== 'castle') makeSite(land, find);
  crossRivers(land);
  spreadHearsay(
    land,
    livingTowns(region.draft).filter((town) => !towns.has(town)),
  );
}

/** Each path is aimed at once, so that the next roll on it is a periodic check. */
export function openPaths(land: Land, cell: Cell, headings: readonly number[]): void {
  const { network } = land;
  for (const heading of headings) {
    const making = beginPath(network, cell, heading);
    aimPath(network, openPath(network, making, cell, heading, rollWidth(making)));
  }
}

/** The sides of a hex that have fresh land beyond them. */
export const freshSides = ({ network }: Land, cell: Cell): number[] =>
  DIRECTIONS.filter((side) => {
    const next = cell.neighbours[side];
    return next !== undefined && isLand(next) && !network.has(next);
  });

/** Takes a path that was aimed in an earlier move into its next hex, and returns the paths that are open there. */
export function takeOn({ network }: Land, by: Path): Path[] {
  const cell = network.cell(by.hexes.at(-1)!).neighbours[by.beyond!]!;
  // A path that was coming the other way is this same one.
  const oncoming = network
    .pathsAt(cell)
    .find(
      ({ end, hexes, beyond }) => end === 'open' && hexes.at(-1) === cell.number && beyond === turned(by.beyond!, 3),
    );
  if (oncoming) giveWay(network, oncoming);
  return advancePath(network, by);
}

/** Makes the periodic check for a hex of a road that was there before the party came, unless the hex is settled. */
export function checkRoad({ network, region }: Land, cell: Cell): void {
  const [path] = network.pathsAt(cell);
  const settled =
    wasVisited(cell) || network.occupied.has(cell) || region.draft.inHex(cell.number, 'waypoint').length > 0;
  if (path && !settled) checkHex(network, path, cell);
}

/** Rolls a hex as the party comes to it, by an open path or across country. */
export function rollHex(turn: Turn, cell: Cell, by: Path | undefined): void {
  const land = turn.session.survey(leavesVisitedAlone);
  const { network, region } = land;
  if (by) {
    for (const path of takeOn(land, by)) aimPath(network, path);
    checkRoad(land, cell);
  } else if (!wasVisited(cell) && !network.has(cell) && !network.occupied.has(cell)) {
    const [found] = OFF_THE_ROAD.roll(turn.roller, 'check');
    const sides = freshSides(land, cell);
    const through = turn.roller.stream.shuffled(sides).find((side) => sides.includes(turned(side, 3)));
    if (found === 'landmark') makeSpot(region.child('landmark', cell.number), localeOf(land, cell));
    else if (found === 'lair' || found === 'dungeon') network.find({ kind: found, cell });
    else if (found === 'path' && through !== undefined) openPaths(land, cell, [through, turned(through, 3)]);
  } else checkRoad(land, cell);
  findMarks(land, turn.draft.inHex(cell.number, 'mark'));
  makeFinds(land);
}
