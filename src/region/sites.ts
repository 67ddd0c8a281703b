import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Settlement } from '../campaign/entities/wilderness.ts';
import { digFor, stockDungeon } from '../dungeon/dungeon.ts';
import { type Cell, flood, isLand } from '../hex/atlas.ts';
import { capitalised, plural } from '../text/english.ts';
import { chooseTheme } from '../theme/choose.ts';
import type { Find } from '../wilderness/roads/network.ts';
import { DUNGEON_ENTRANCE, RUINS } from '../wilderness/roads/orders.ts';
import { regionRule } from '../wilderness/rules.ts';
import { makeCrossing } from '../wilderness/sites/crossings.ts';
import { makeObstacle } from '../wilderness/sites/obstacles.ts';
import { type Locale, lookOf, rollLocal, rollScene, sceneFields } from '../wilderness/sites/scene.ts';
import { makeSettlement } from '../wilderness/sites/settlements.ts';
import { makeAmbush, makeLair } from '../wilderness/sites/wild.ts';
import { parted } from '../wilderness/waters.ts';
import { type Land, localeOf } from './land.ts';

const SPOT_TABLES = { deadEnd: 'Dead Ends', landing: 'Landings', landmark: 'Landmarks' };

function makeSpot({ region }: Land, kind: keyof typeof SPOT_TABLES, locale: Locale, table = SPOT_TABLES[kind]): void {
  const spot = region.child(kind, locale.hex);
  spot.done(sceneFields(rollScene(spot, table, locale)));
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
        makeSpot(land, 'landing', locale);
      return;
    case 'obstacle':
      return void makeObstacle(region.child('obstacle', hex), locale, ownerNear(land, find.cell));
    case 'ambush':
      return void makeAmbush(region.child('ambush', hex), locale);
    case 'lair':
      return void makeLair(region.child('lair', hex), locale);
    case 'deadEnd':
      return makeSpot(land, 'deadEnd', locale);
    case 'shrine':
      return makeSpot(land, 'landmark', locale, 'Shrines');
    case 'ruin':
      return makeRuin(land, region.child('ruin', hex), locale, find.type);
    case 'dungeon':
      return makeDungeon(land, locale, find.entrance);
  }
}

/** The nearest lord within reach, or failing that the nearest town. */
function ownerNear({ region }: Land, cell: Cell): Castle | Settlement | undefined {
  const near = flood(cell, isLand, regionRule(region, 'An owner reaches')).flatMap(({ number }) =>
    region.draft.inHex(number, 'castle', 'settlement'),
  );
  return (
    near.find((place) => place.kind === 'castle' && place.master) ??
    near.find((place) => place.kind === 'settlement' && !place.fate && (place.size === 'town' || place.size === 'city'))
  );
}

function makeRuin(
  land: Land,
  ruin: Making<'ruin'>,
  locale: Locale,
  given: Extract<Find, { kind: 'ruin' }>['type'],
): void {
  const type = given ?? RUINS.roll(ruin, 'type')[0];
  const { name } = ruin.done({ ...sceneFields(rollScene(ruin, `Ruined ${plural(capitalised(type))}`, locale)), type });
  if (!land.layers.has('dungeons')) return;
  const dungeon = ruin.child('dungeon', 'vaults');
  const size = dungeon.look('areas', 'Ruin Size', type);
  const theme = land.theme ?? chooseTheme(dungeon, { ...locale, entrance: size.plain('Like the entrance') });
  stockDungeon(dungeon, digFor(dungeon, theme, size.amount('Areas'), 1), {
    theme,
    level: locale.level,
    name,
    hex: locale.hex,
  });
}

function makeDungeon(land: Land, locale: Locale, given: string | undefined): void {
  const { hex, level, name } = locale;
  const rollEntrance = (making: Making): string => given ?? DUNGEON_ENTRANCE.roll(making, 'entrance')[0];
  if (!land.layers.has('dungeons')) {
    const mouth = land.region.child('landmark', `${hex} entrance`);
    return void mouth.done(sceneFields(rollScene(mouth, `${rollEntrance(mouth)} Entrances`, locale)));
  }
  const dungeon = land.region.child('dungeon', hex);
  const entrance = rollEntrance(dungeon);
  const look = lookOf(rollLocal(dungeon, 'look', `${entrance} Entrances`, locale.surroundings));
  const theme = land.theme ?? chooseTheme(dungeon, { ...locale, entrance });
  const size = dungeon.roll('areas', 'Dungeon Size');
  const areas = size.amount('Areas');
  stockDungeon(dungeon, digFor(dungeon, theme, areas, Math.min(areas, size.amount('Levels', 1))), {
    theme,
    level,
    name,
    hex,
    entrance,
    look,
  });
}

/** Rolls how the paths get over the map's own rivers, wherever they have one between them. */
export function crossRivers(land: Land): void {
  const { region, network, waters } = land;
  for (const cell of network.reached) {
    const river = waters.at.get(cell);
    if (!river || !parted(waters, cell, network.sides.of(cell))) continue;
    const paths = network.pathsAt(cell);
    const through = paths.find(({ hexes }) => hexes[0] !== cell.number && hexes.at(-1) !== cell.number) ?? paths[0]!;
    makeCrossing(region.child('crossing', cell.number), localeOf(land, cell), through, river);
  }
}

/** Puts something worth finding in some of the hexes that no path reaches. */
export function scatterLandmarks(land: Land): void {
  const { region, network } = land;
  const wild = region.draft.atlas.cells.filter(
    (cell) => isLand(cell) && !network.has(cell) && !network.occupied.has(cell) && !cell.hex.label,
  );
  const count = Math.round((wild.length * regionRule(region, 'Percent of wild hexes with a landmark')) / 100);
  for (const cell of region.stream.shuffled(wild).slice(0, count)) makeSpot(land, 'landmark', localeOf(land, cell));
}
