import type { Lookup } from '../../campaign/lookup.ts';
import type { Cell } from '../../hex/atlas.ts';
import type { Curve } from '../curves.ts';
import { type Caption, captionsFor, RANKS } from './captions.ts';
import { drawFealty, type Fealty } from './fealty.ts';
import { type Shores, traceShores } from './ground.ts';
import { type Label, placeLabels } from './labels.ts';
import type { Face } from './lettering.ts';
import { labelLine, labelTract, type LongLabel } from './long-labels.ts';
import { type Mark, placeMarks, type Routes } from './marks.ts';
import { holdNumberPlaces } from './numbers.ts';
import { CANYON_WIDTH, traceRivers } from './rivers.ts';
import { traceRoads } from './roads.ts';
import { type Sheet, sideMiddle } from './sheet.ts';
import { type Site, sitesByHex } from './signs.ts';

/** Where everything but the scenery goes. */
export interface Survey extends Routes {
  readonly sites: ReadonlyMap<Cell, readonly Site[]>;
  readonly shores: Shores;
  readonly marks: readonly Mark[];
  readonly fealty: Fealty | undefined;
  readonly labels: readonly Label[];
  readonly longLabels: readonly LongLabel[];
}

const GREAT_TRACT_HEXES = 80;
const RIVER_FACE: Face = { size: 13.5, tone: 'waterName', italic: true, spacing: 0.7 };
const ROAD_FACE: Face = { size: 12.5, tone: 'track', italic: true, spacing: 0.7 };

function traceRoutes(sheet: Sheet, lookup: Lookup, sites: Survey['sites'], shores: Shores): Routes {
  const paths = lookup.all('path');
  const byId = new Map(paths.map((path) => [path.id, path]));
  const onRiver = (site: Site): boolean => site.kind === 'crossing' && site.river !== undefined;
  const built = new Set(sites.keys().filter((cell) => !sites.get(cell)!.every(onRiver)));
  const crossed = new Map(
    lookup.all('crossing').flatMap(({ hex, path, river }) => {
      const cell = sheet.atlas.byNumber.get(hex);
      return river && cell && byId.has(path) ? [[cell, byId.get(path)!] as const] : [];
    }),
  );
  const roads = traceRoads(sheet, paths, shores, built);
  const rivers = sheet.style === 'overlay' ? [] : lookup.all('river');
  return { roads, rivers: traceRivers(sheet, rivers, { shores, roads, sites: built, crossed }) };
}

/** Of the stretches that share a name, the longest carries it. */
function longestByName<Line extends { name?: string | undefined; length: number }>(
  lines: readonly Line[],
): [string, Line][] {
  const named = lines.toSorted((a, b) => b.length - a.length).filter(({ name }) => name);
  return [...Map.groupBy(named, ({ name }) => name!)].map(([name, [longest]]) => [name, longest!]);
}

/** A river or road, and how it is lettered. `clear` is the distance from its middle. */
interface Route {
  readonly name: string;
  readonly curves: readonly Curve[];
  readonly face: Face;
  readonly clear: number;
}

function namedRoutes({ roads, rivers }: Routes): Route[] {
  const waters = rivers.map(({ river, reaches }) => ({
    name: river.name,
    length: reaches.length,
    curves: reaches.map(({ curve }) => curve),
    face: river.canyon ? { ...RIVER_FACE, tone: 'landName' as const } : RIVER_FACE,
    clear: 2 + (river.canyon ? CANYON_WIDTH : (reaches.at(-1)?.width ?? 0)) / 2,
  }));
  const ways = roads.courses.map(({ path, whole }) => ({
    name: path.name,
    length: whole.length,
    curves: whole,
    face: ROAD_FACE,
    clear: 4.5,
  }));
  return [...longestByName(waters), ...longestByName(ways)].map(([name, line]) => ({ ...line, name }));
}

/** The size at which a long river can be read when all of a vast map is in view. */
const grandSizeOf = ({ zoom }: Sheet, { curves, face }: Route): number =>
  face === RIVER_FACE ? Math.min(13 * zoom, curves.length * 1.3) : 0;

function labelRoute(sheet: Sheet, route: Route): LongLabel[] {
  const { name, curves, face, clear } = route;
  for (let size = grandSizeOf(sheet, route); size > face.size; size *= 0.82) {
    const placed = labelLine(sheet, name, curves, { ...face, size, bold: true }, clear);
    if (placed.length > 0) return placed;
  }
  return labelLine(sheet, name, curves, face, clear);
}

/** Names take turns by importance. A great tract or river has an early turn, as its name needs a long clear run. */
function placeNames(
  sheet: Sheet,
  lookup: Lookup,
  routes: Routes,
  captions: readonly Caption[],
): Pick<Survey, 'labels' | 'longLabels'> {
  const tracts = sheet.style === 'overlay' ? [] : lookup.all('tract').sort((a, b) => b.hexes.length - a.hexes.length);
  const labelRanks = (from: number, before: number): Label[] =>
    placeLabels(
      sheet,
      captions.filter(({ rank }) => rank >= from && rank < before),
    );
  const labelTracts = (least: number, under: number): LongLabel[] =>
    tracts
      .filter(({ hexes }) => hexes.length >= least && hexes.length < under)
      .flatMap((tract) => labelTract(sheet, tract));

  const { early = [], late = [] } = Object.groupBy(namedRoutes(routes), (route) =>
    grandSizeOf(sheet, route) > 2 * route.face.size ? 'early' : 'late',
  );
  const labelRoutes = (some: readonly Route[]): LongLabel[] => some.flatMap((route) => labelRoute(sheet, route));

  const chief = labelRanks(RANKS.base, RANKS.dungeon);
  const great = [...labelTracts(GREAT_TRACT_HEXES, Infinity), ...labelRoutes(early)];
  const lesser = labelRanks(RANKS.dungeon, RANKS.wayside);
  const features = [...labelTracts(0, GREAT_TRACT_HEXES), ...labelRoutes(late)];
  const waysides = labelRanks(RANKS.wayside, Infinity);
  return { labels: [...chief, ...lesser, ...waysides], longLabels: [...great, ...features] };
}

/** Each stage keeps clear of those before it. An overlay knows no shores or rivers: the artwork under it has its own. */
export function survey(sheet: Sheet, lookup: Lookup, withFealty = false): Survey {
  const sites = sitesByHex(lookup);
  const base = sheet.atlas.byNumber.get(lookup.all('region')[0]?.base ?? '');
  const shores: Shores =
    sheet.style === 'overlay' ? { data: '', exit: (cell, side) => sideMiddle(sheet, cell, side) } : traceShores(sheet);
  const routes = traceRoutes(sheet, lookup, sites, shores);
  const marks = placeMarks(sheet, sites, routes, base);
  const fealty = withFealty ? drawFealty(sheet, lookup) : undefined;
  if (sheet.style !== 'overlay') holdNumberPlaces(sheet);
  const names = placeNames(sheet, lookup, routes, captionsFor(sheet, marks, base));
  return { ...routes, ...names, sites, shores, marks, fealty };
}
