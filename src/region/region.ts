import type { Region } from '../campaign/entities/wilderness.ts';
import type { Campaign } from '../campaign/model.ts';
import { oneOf, wholeFrom } from '../campaign/settings.ts';
import { claim, freshName } from '../cast/names.ts';
import { type Cell, hexesApart, isLand } from '../hex/atlas.ts';
import type { TerrainMap } from '../hex/model.ts';
import { InputError } from '../input/error.ts';
import { themeNamed } from '../theme/theme.ts';
import { Network } from '../wilderness/roads/network.ts';
import { landmassesOf, layRoads } from '../wilderness/roads/roads.ts';
import { regionRule } from '../wilderness/rules.ts';
import { COUNTRIES, type Country } from '../wilderness/terrain/countries.ts';
import { generateTerrain } from '../wilderness/terrain/generate.ts';
import { layRivers, nameTracts, watersOf } from '../wilderness/waters.ts';
import { addHomeDungeons } from './guarantees.ts';
import { livingTowns, makeKnown, spreadHearsay } from './hearsay.ts';
import { type Land, type Layer, LAYERS } from './land.ts';
import { makeLocalTables } from './locals.ts';
import { checkOrders } from './orders.ts';
import { raiseCastles } from './realms.ts';
import { crossRivers, makeSite, scatterLandmarks } from './sites.ts';
import { type CommonOptions, startDraft } from './start.ts';
import { chooseBase, findOf } from './survey.ts';
import { embroilLords, offerHooks, tieDungeons } from './ties.ts';
import { makeEncounterTables, travelRules } from './wayfaring.ts';

export interface RegionOptions extends CommonOptions {
  /** The referee's map. Without one, terrain is generated at `size`, for a kind of `country`. */
  readonly terrain?: TerrainMap | undefined;
  readonly size?: { readonly columns: number; readonly rows: number } | undefined;
  readonly country?: Country | undefined;
  readonly name?: string | undefined;
  /** The hex of the party's base. */
  readonly start?: string | undefined;
  readonly hexMiles?: number | undefined;
  readonly layers?: readonly Layer[] | undefined;
  /** The percentage of land hexes that have a path. */
  readonly pathPercent?: number | undefined;
  /** There is a lord for at least every so many hexes of land. */
  readonly hexesPerLord?: number | undefined;
  /** A castle's settlement is rolled again if it comes up a city. */
  readonly noCities?: boolean | undefined;
}

/** A region with its terrain, names and base, before any road is laid. */
export function foundRegion(options: RegionOptions): { land: Land; entity: Region; map: TerrainMap } {
  const { seed, hexMiles = 6, size = { columns: 24, rows: 16 } } = options;
  if (!(hexMiles > 0 && hexMiles <= 1000))
    throw new InputError(`A hex must be more than 0 and at most 1,000 miles across, not ${hexMiles}.`);
  const layers = new Set((options.layers ?? LAYERS).map((layer) => oneOf('A layer', layer, LAYERS)));
  const country = oneOf('The country', options.country ?? 'coast', COUNTRIES);
  options.onProgress?.('Surveying the land', 0);
  const map = options.terrain ?? generateTerrain(seed, { ...size, country, hexMiles });
  const draft = startDraft(options, map);
  checkOrders(draft.tables);
  const theme = options.theme === undefined ? undefined : themeNamed(draft.tables, options.theme);

  const region = draft.begin('region', undefined, '');
  for (const name of [
    ...draft.atlas.cells.map(({ hex }) => hex.label),
    ...[...map.sites, ...map.lines].map((named) => named.name),
  ]) {
    if (name) claim(region, name);
  }
  const name = options.name ?? map.name ?? freshName(region, 'Region');
  const pathPercent = wholeFrom(
    'The percentage of land with a path',
    options.pathPercent ?? regionRule(region, 'Percent of land with a path'),
    0,
    100,
  );
  const asked = { pathPercent, ...(theme && { theme: theme.name }), ...(options.noCities && { noCities: true }) };
  const entity = region.done({ name, base: null, hexMiles, options: asked, ...travelRules(region), hooks: [] });
  layRivers(region, map.lines);
  const waters = watersOf(draft);
  nameTracts(region, map.sites);

  const base = chooseBase(region, map, landmassesOf(draft.atlas.cells)[0], waters, options.start);
  const network = new Network(region, pathPercent / 100, ({ kind }) => kind !== 'castle' || layers.has('castles'));
  const { noCities } = options;
  const land = { region, base: base ?? draft.atlas.cells[0]!, hexMiles, network, waters, layers, theme, noCities };
  entity.base = base?.number ?? null;
  return { land: { ...land, join: () => {} }, entity, map };
}

/** Rolls a whole region: roads, the places along them, castles and their politics, and dungeons. */
export function generateRegion(options: RegionOptions): Campaign {
  const { land: bare, entity, map } = foundRegion(options);
  const { region, network, base, layers } = bare;
  const { draft } = region;
  const progress = options.onProgress ?? (() => {});
  progress('Laying roads', 0.05);
  for (const site of map.sites) network.find(findOf(site, network.cell(site.hex)));
  const marked = network.finds.length;
  if (entity.base) markBase(network, base, layers);
  const joiner = entity.base ? layRoads(network, landmassesOf(draft.atlas.cells), base, map.lines) : undefined;
  const land = { ...bare, join: (cell: Cell) => joiner?.join(cell, false) };
  const hexesPerLord = wholeFrom(
    'The hexes for each lord',
    options.hexesPerLord ?? regionRule(region, 'Land hexes for each lord'),
    1,
  );
  fill(land, entity, Math.ceil(draft.atlas.cells.filter(isLand).length / hexesPerLord), marked, progress);
  return draft.campaign;
}

/** The base is a lord's castle with a settlement beside it, or just a village where there are to be no castles. */
export function markBase(network: Network, cell: Cell, layers: ReadonlySet<Layer>): void {
  const kind = layers.has('castles') ? 'castle' : 'settlement';
  if (network.finds.some((find) => find.cell === cell && find.kind === kind)) return;
  const name = network.occupied.has(cell) ? undefined : cell.hex.label;
  network.find(kind === 'castle' ? { kind, cell, name } : { kind, cell, name, size: 'village' });
}

/** The kinds of find that are made without the roads layer, besides whatever the referee marked. */
const OFF_ROAD = new Set(['castle', 'dungeon', 'ruin']);

/** Makes what the roads have found, and ties it all together. The first `marked` finds are the referee's. */
export function fill(
  land: Land,
  entity: Region,
  wantedLords: number,
  marked: number,
  progress: NonNullable<RegionOptions['onProgress']>,
): void {
  const { network, layers, base, region } = land;
  const { draft } = region;
  if (layers.has('dungeons') && entity.base) addHomeDungeons(land);
  const wanted = network.finds.filter(
    ({ kind, cell }, i) =>
      layers.has('roads') ||
      i < marked ||
      cell === base ||
      (OFF_ROAD.has(kind) && layers.has(kind === 'castle' ? 'castles' : 'dungeons')),
  );
  // The nearest places are rolled first, and so have the pick of every table. Obstacles wait for their owners.
  const finds = wanted.sort(
    (a, b) =>
      +(a.kind === 'obstacle') - +(b.kind === 'obstacle') || hexesApart(a.cell, base) - hexesApart(b.cell, base),
  );
  progress('Raising castles', 0.15);
  if (layers.has('castles')) raiseCastles(land, finds, wantedLords);
  for (const [i, find] of finds.entries()) {
    if (find.kind === 'dungeon') progress('Stocking dungeons', 0.45 + (0.45 * i) / finds.length);
    if (find.kind !== 'castle') makeSite(land, find);
  }
  progress('Spreading rumours', 0.9);
  if (layers.has('roads')) {
    crossRivers(land);
    scatterLandmarks(land);
  } else {
    for (const road of draft.all('path', 'waypoint').reverse()) draft.remove(road);
  }
  makeLocalTables(land);
  makeEncounterTables(land);
  spreadHearsay(land, livingTowns(draft));
  makeKnown(land, draft.all('dungeon'));
  embroilLords(land, draft.all('castle'));
  // In a game, a dungeon that the party has come to stays as it was.
  tieDungeons(
    land,
    draft.all('dungeon').filter(({ hex }) => network.cell(hex!).hex.seen !== 'visited'),
  );
  offerHooks(land, entity);
}
