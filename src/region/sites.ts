import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Ruin, Settlement } from '../campaign/entities/wilderness.ts';
import { digFor, type Ground, stockDungeon } from '../dungeon/dungeon.ts';
import { type Cell, flood, isLand } from '../hex/atlas.ts';
import { capitalised, plural } from '../text/english.ts';
import type { Text } from '../text/spans.ts';
import { chooseTheme } from '../theme/choose.ts';
import type { Theme } from '../theme/theme.ts';
import type { Find } from '../wilderness/roads/network.ts';
import { DUNGEON_ENTRANCE, RUINS } from '../wilderness/roads/orders.ts';
import { regionRule } from '../wilderness/rules.ts';
import { makeCrossing } from '../wilderness/sites/crossings.ts';
import { makeObstacle } from '../wilderness/sites/obstacles.ts';
import {
  type Locale,
  lookOf,
  rollLocal,
  rollScene,
  sceneFields,
  type Surroundings,
} from '../wilderness/sites/scene.ts';
import { makeSettlement } from '../wilderness/sites/settlements.ts';
import { makeAmbush, makeLair } from '../wilderness/sites/wild.ts';
import { fordsOf } from '../wilderness/waters.ts';
import { type Land, localeOf } from './land.ts';

const SPOT_TABLES = { deadEnd: 'Dead Ends', landing: 'Landings', landmark: 'Landmarks' };

/** A place that is only a scene. `table` is for a landmark that is not an ordinary one. */
export function makeSpot(spot: Making<keyof typeof SPOT_TABLES>, locale: Locale, table?: string): void {
  spot.done({ ...sceneFields(rollScene(spot, table ?? SPOT_TABLES[spot.kind], locale)), table });
}

/** Makes what was found in a hex. Castles are made together, because their politics span the region. */
export function makeSite(land: Land, find: Exclude<Find, { kind: 'castle' }>): void {
  const { region } = land;
  const { draft } = region;
  const locale = localeOf(land, find.cell, find.name);
  const { hex } = locale;
  switch (find.kind) {
    case 'settlement':
      if (draft.inHex(hex, 'castle').length === 0)
        makeSettlement(region.child('settlement', hex), locale, { ...find, isBase: find.cell === land.base });
      return;
    case 'crossing':
      // The path may have given way to another before it left the hex.
      if (find.path.id in draft.campaign.entities)
        makeCrossing(region.child('crossing', `${hex} ${find.path.id}`), locale, find.path, find.passage);
      return;
    case 'landing':
      if (draft.inHex(hex, 'landing').length === 0 && !land.network.occupied.has(find.cell))
        makeSpot(region.child('landing', hex), locale);
      return;
    case 'obstacle':
      return void makeObstacle(region.child('obstacle', hex), locale, ownerNear(land, find.cell));
    case 'ambush':
      return void makeAmbush(region.child('ambush', hex), locale);
    case 'lair':
      return void makeLair(region.child('lair', hex), locale);
    case 'deadEnd':
      return makeSpot(region.child('deadEnd', hex), locale);
    case 'shrine':
      return makeSpot(region.child('landmark', hex), locale, 'Shrines');
    case 'ruin':
      return void makeRuin(land, region.child('ruin', hex), locale, find.type);
    case 'dungeon':
      return makeDungeon(land, locale, find.entrance);
  }
}

/** The nearest lord within reach, or failing that the nearest town. */
export function ownerNear({ region }: Land, cell: Cell): Castle | Settlement | undefined {
  const near = flood(cell, isLand, regionRule(region, 'An owner reaches')).flatMap(({ number }) =>
    region.draft.inHex(number, 'castle', 'settlement'),
  );
  return (
    near.find((place) => place.kind === 'castle' && place.master) ??
    near.find((place) => place.kind === 'settlement' && !place.fate && (place.size === 'town' || place.size === 'city'))
  );
}

export function makeRuin(land: Land, ruin: Making<'ruin'>, locale: Locale, given: Ruin['type'] | undefined): Ruin {
  const type = given ?? RUINS.roll(ruin, 'type')[0];
  const entity = ruin.done({ ...sceneFields(rollScene(ruin, `Ruined ${plural(capitalised(type))}`, locale)), type });
  if (land.layers.has('dungeons')) digVaults(land, ruin.child('dungeon', 'vaults'), locale, entity);
  return entity;
}

function digVaults(
  land: Land,
  dungeon: Making<'dungeon'>,
  { hex, level, terrain }: Locale,
  { type, name }: Ruin,
): void {
  const size = dungeon.look('areas', 'Ruin Size', type);
  const theme = land.theme ?? chooseTheme(dungeon, { level, terrain, entrance: size.plain('Like the entrance') });
  stockDungeon(dungeon, digFor(dungeon, theme, size.amount('Areas'), 1), { theme, level, name, hex });
}

export const rollEntrance = (making: Making): string => DUNGEON_ENTRANCE.roll(making, 'entrance')[0];

/** The way into a dungeon, as it is seen from outside. */
export const entranceLook = (making: Making, entrance: string, surroundings: Surroundings): Text =>
  lookOf(rollLocal(making, 'look', `${entrance} Entrances`, surroundings));

/** A plan of the size that the dice give. */
export function digAnySize(dungeon: Making, theme: Theme): Ground {
  const size = dungeon.roll('areas', 'Dungeon Size');
  const areas = size.amount('Areas');
  return digFor(dungeon, theme, areas, Math.min(areas, size.amount('Levels', 1)));
}

function makeDungeon(land: Land, locale: Locale, given: string | undefined): void {
  const { hex, level, name } = locale;
  if (!land.layers.has('dungeons')) {
    const mouth = land.region.child('landmark', `${hex} entrance`);
    return makeSpot(mouth, locale, `${given ?? rollEntrance(mouth)} Entrances`);
  }
  const dungeon = land.region.child('dungeon', hex);
  const entrance = given ?? rollEntrance(dungeon);
  const look = entranceLook(dungeon, entrance, locale.surroundings);
  const theme = land.theme ?? chooseTheme(dungeon, { ...locale, entrance });
  stockDungeon(dungeon, digAnySize(dungeon, theme), { theme, level, name, hex, entrance, look });
}

/** Rolls how the paths get over the map's own rivers, wherever they have one between them and no crossing yet. */
export function crossRivers(land: Land): void {
  const { region, network, waters } = land;
  for (const cell of fordsOf(waters, network.sides, network.reached)) {
    if (region.draft.inHex(cell.number, 'crossing').some(({ river }) => river)) continue;
    const paths = network.pathsAt(cell);
    const through = paths.find(({ hexes }) => hexes[0] !== cell.number && hexes.at(-1) !== cell.number) ?? paths[0];
    if (through)
      makeCrossing(region.child('crossing', cell.number), localeOf(land, cell), through, waters.at.get(cell)!);
  }
}

/** Puts something worth finding in some of the hexes that no path reaches. */
export function scatterLandmarks(land: Land): void {
  const { region, network } = land;
  const wild = region.draft.atlas.cells.filter(
    (cell) => isLand(cell) && !network.has(cell) && !network.occupied.has(cell) && !cell.hex.label,
  );
  const count = Math.round((wild.length * regionRule(region, 'Percent of wild hexes with a landmark')) / 100);
  for (const cell of region.stream.shuffled(wild).slice(0, count))
    makeSpot(region.child('landmark', cell.number), localeOf(land, cell));
}
