import type { Path } from '../campaign/entities/wilderness.ts';
import { PATH_CLASSES, type PathClass } from '../campaign/vocabulary.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { oneOf } from '../campaign/settings.ts';
import { type Cell, isLand } from '../hex/atlas.ts';
import { Search } from '../hex/search.ts';
import { InputError } from '../input/error.ts';
import { localeOf } from '../region/land.ts';
import { crossRivers, makeSite, makeSpot } from '../region/sites.ts';
import { fillGaps, Joiner } from '../wilderness/roads/join.ts';
import { landmassesOf, layRoads } from '../wilderness/roads/roads.ts';
import { fordsOf } from '../wilderness/waters.ts';
import { hasPins, isPinned, pinnedAbove, refusal, refuseToLose, WHOLE } from './pins.ts';
import { type Session, SITES } from './session.ts';

/** What stands by a road because of the road, and goes with it. */
const WAYSIDE = ['obstacle', 'ambush', 'deadEnd', 'landing', 'crossing'] as const;

/** The referee's own road. It is pinned, so that it outlasts a reroll of the others. */
export function drawPath(session: Session, hexes: readonly string[], pathClass: PathClass): void {
  const cells = hexes.map((hex) => session.cell(hex));
  const wet = cells.find((cell) => !isLand(cell));
  if (new Set(cells).size < 2) throw new InputError('A path needs two hexes or more.');
  if (wet) throw new InputError(`${wet.number} is open water, which no path crosses.`);
  const { network, join } = session.survey();
  const [wasBare, joiner] = [cells.every((cell) => !network.has(cell)), new Joiner(network, [])];
  const legs = cells.slice(1).map((to, i) => {
    const search = new Search(to, (from, next) => (next === cells[i] && from === to ? 0 : joiner.slowness(next)));
    if (search.costTo(cells[i]!) === Infinity)
      throw new InputError(`There is no way by land from ${cells[i]!.number} to ${to.number}.`);
    return search.wayBack(cells[i]!).slice(1);
  });
  const way = [cells[0]!, ...legs.flat()];
  if (wasBare && way.every((cell) => !network.has(cell))) join(way[0]!);
  // Where a path is there already, the new one takes its place.
  cut(session, way);
  fillGaps(session.survey().network, way, { class: oneOf('A path', pathClass, PATH_CLASSES), pins: [WHOLE] }, false);
}

export function erasePaths(session: Session, hexes: readonly string[]): void {
  const cells = hexes.map((hex) => session.cell(hex));
  if (!cut(session, cells))
    throw new InputError(
      `There is no path ${cells.length === 1 ? 'in that hex' : 'from one of those hexes straight to the next'} to erase.`,
    );
}

/** Takes out the steps between each of these hexes and the next, or all of one hex's. Says whether there were any. */
function cut({ draft }: Session, cells: readonly Cell[]): boolean {
  const steps = new Set(
    cells.slice(1).flatMap(({ number }, i) => [`${number} ${cells[i]!.number}`, `${cells[i]!.number} ${number}`]),
  );
  const lone = cells.length === 1 ? cells[0]!.number : undefined;
  const goes = (a: string, b: string): boolean => a === lone || b === lone || steps.has(`${a} ${b}`);
  const touched = draft
    .all('path')
    .filter(({ hexes }) => hexes.some((hex, i) => hex === lone || (i > 0 && goes(hexes[i - 1]!, hex))));
  for (const path of touched) {
    const runs = [[path.hexes[0]!]];
    for (const [i, hex] of path.hexes.slice(1).entries()) {
      if (goes(path.hexes[i]!, hex)) runs.push([hex]);
      else runs.at(-1)!.push(hex);
    }
    const pieces = runs
      .map((hexes, i) => ({
        hexes,
        before: i === 0 ? path.before : undefined,
        beyond: i === runs.length - 1 ? path.beyond : undefined,
      }))
      .filter(
        ({ hexes, before, beyond }) => hexes[0] !== lone && (hexes.length > 1 || (before ?? beyond) !== undefined),
      );
    const { name, class: pathClass, speed, hidden, pins, end } = path;
    if (pieces.length === 0 && path.note !== undefined) throw refusal(draft, { ...path, pins: undefined });
    for (const piece of pieces.slice(1)) {
      draft
        .begin('path', path.parent, `${piece.hexes[0]} cut`)
        .done({ name, class: pathClass, speed, hidden, pins, end, ...piece });
    }
    if (pieces[0]) reshape(path, pieces[0]);
    else draft.uproot(path);
  }
  return touched.length > 0;
}

function reshape(path: Path, { hexes, before, beyond }: Pick<Path, 'hexes' | 'before' | 'beyond'>): void {
  path.hexes = hexes;
  if (before === undefined) delete path.before;
  if (beyond === undefined) delete path.beyond;
  if (beyond === undefined && path.end === 'open') path.end = 'junction';
}

/** New roads between the same places. What the referee drew, imported or pinned stays. */
export function rerollRoads(session: Session): void {
  const { draft } = session;
  const region = session.region!;
  if (isPinned(region, 'roads')) throw refusal(draft, region, pinnedAbove(draft, region) ? WHOLE : 'roads');
  const loose = draft.all(...WAYSIDE).filter((place) => !draft.family(place).some(hasPins));
  for (const place of loose) draft.uproot(place);
  const needed = new Set(
    draft
      .all(...WAYSIDE)
      .filter(({ kind }) => kind !== 'obstacle' && kind !== 'ambush')
      .map(({ hex }) => hex),
  );
  for (const path of draft.all('path'))
    if (!hasPins(path) && !path.hexes.some((hex) => needed.has(hex))) draft.uproot(path);
  if (region.base === null) return;
  const land = session.survey(({ kind }) => (WAYSIDE as readonly string[]).includes(kind));
  layRoads(land.network, landmassesOf(draft.atlas.cells), land.base, []);
  for (const find of land.network.finds) if (find.kind !== 'castle') makeSite(land, find);
}

const linksOf = (lookup: Lookup): Map<string, number> => {
  const links = new Map<string, number>();
  for (const { hexes, before, beyond } of lookup.all('path')) {
    hexes.forEach((hex, i) =>
      links.set(
        hex,
        (links.get(hex) ?? 0) + +(i > 0 || before !== undefined) + +(i < hexes.length - 1 || beyond !== undefined),
      ),
    );
  }
  return links;
};

/** Leaves the roads whole: every end keyed, every river crossed, and nothing of a road left where there is none. */
export function mendRoads(session: Session): void {
  const { draft } = session;
  for (const path of draft.all('path')) {
    for (const [side, hex] of [
      ['before', path.hexes[0]!],
      ['beyond', path.hexes.at(-1)!],
    ] as const) {
      const next = session.cell(hex).neighbours[path[side] ?? -1];
      if (next && isLand(next) && !(side === 'beyond' && path.end === 'open')) delete path[side];
    }
    if (path.hexes.length === 1 && (path.before ?? path.beyond) === undefined) draft.uproot(path);
  }
  const land = session.survey();
  const { network } = land;
  const [links, linksBefore] = [linksOf(draft), linksOf(session.before)];
  const fords = new Set(fordsOf(land.waters, network.sides, network.reached));
  for (const place of draft.all(...WAYSIDE)) {
    const cell = session.cell(place.hex);
    const paths = network.pathsAt(cell);
    const changed = links.get(place.hex) !== linksBefore.get(place.hex) && session.was(place) !== undefined;
    if (place.kind === 'crossing' && paths[0] && !paths.some(({ id }) => id === place.path)) place.path = paths[0].id;
    const stale =
      (paths.length === 0 && (changed || place.kind === 'crossing')) ||
      (place.kind === 'deadEnd' && changed && links.get(place.hex)! > 1) ||
      (place.kind === 'landing' && cell.neighbours.every((next) => !next || isLand(next))) ||
      (place.kind === 'crossing' && place.river !== undefined && changed && !fords.has(cell));
    if (stale && place.kind === 'crossing' && paths.length === 0) refuseToLose(session.before, [place]);
    if (stale && !draft.family(place).some(hasPins)) draft.uproot(place);
  }
  for (const [hex, count] of links) {
    if (count === 1 && draft.inHex(hex, ...SITES, 'deadEnd', 'landing').length === 0)
      makeSpot(land.region.child('deadEnd', hex), localeOf(land, session.cell(hex)));
  }
  for (const path of draft.all('path')) {
    const last = path.hexes.at(-1)!;
    const here = (lookup: Lookup): string =>
      lookup
        .inHex(last, ...SITES, 'deadEnd')
        .map(({ kind }) => kind)
        .join();
    if (
      session.was(path)?.hexes.at(-1) === last &&
      path.beyond === session.was(path)?.beyond &&
      here(draft) === here(session.before)
    )
      continue;
    if (path.beyond === undefined)
      path.end = here(draft) === '' ? 'junction' : here(draft) === 'deadEnd' ? 'dead end' : 'site';
  }
  for (const waypoint of draft.all('waypoint'))
    if (!draft.get(waypoint.parent!, 'path').hexes.includes(waypoint.hex)) draft.remove(waypoint);
  crossRivers(land);
}
