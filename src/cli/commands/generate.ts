import { siteSection } from '../../book/book.ts';
import { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { oneOf } from '../../campaign/settings.ts';
import { isRuined } from '../../castle/interior.ts';
import type { Placement } from '../../dungeon/dungeon.ts';
import { FRONT_PAGE } from '../../export/pages.ts';
import type { Styles } from '../../export/pictures.ts';
import { InputError } from '../../input/error.ts';
import { adviceOn } from '../../region/advice.ts';
import { type Layer, LAYERS } from '../../region/land.ts';
import { castleFacts, type CastleOptions, generateCastle } from '../../region/lone-castle.ts';
import { generateDungeon, stockPaperMap } from '../../region/lone-dungeon.ts';
import { generateRegion, type RegionOptions } from '../../region/region.ts';
import type { CommonOptions } from '../../region/start.ts';
import type { Saving, Shared } from '../arguments.ts';
import { briefOf, briefText } from '../castle-brief.ts';
import { nameFor, readBytes } from '../files.ts';
import { loadHouseRules, warnOfFaults } from '../house-rules.ts';
import { refuseIdle } from '../idle-options.ts';
import { CAMPAIGN_FILE, refuseToOverwrite } from '../save.ts';
import { seedFor } from '../seed.ts';
import { blocksText, print, report, tell, times, warn } from '../terminal.ts';

export type Options = Shared & Saving & Styles & { readonly name?: string };

interface Placing {
  readonly areas?: number;
  readonly fix?: ReadonlyMap<number, Placement>;
  readonly hoard?: number;
}

/** Checks the output first, so that nobody waits for a campaign that could not be saved. */
export async function prepare(options: Options & Placing): Promise<CommonOptions & { name: string | undefined }> {
  const { party, level, setting, stocking, budget, name, output, count, force } = options;
  if (output !== undefined) refuseToOverwrite(output, count === 1 ? [CAMPAIGN_FILE, FRONT_PAGE] : [], force);
  const rules = await loadHouseRules(options);
  await warnOfFaults(rules);
  const common = {
    party,
    level,
    setting,
    stocking,
    budget,
    name,
    tables: rules.tables,
    theme: rules.theme,
    seed: seedFor(options),
  };
  warn(adviceOn({ ...common, placed: options.fix }));
  return common;
}

/** With `-n`, each campaign after the first has its number added to the seed. */
const campaigns = <T extends CommonOptions>(
  count: number,
  options: T,
  make: (options: T) => Campaign,
): Generator<Campaign> =>
  times(count, (i) => make({ ...options, seed: i === 0 ? options.seed : `${options.seed}-${i + 1}` }));

/** Only a command that saves waits for the maps and the schema to load. */
const loadSaver = () => import('../save-campaign.ts');

async function saveAll(made: Generator<Campaign>, options: Options): Promise<void> {
  const { saveCampaign } = await loadSaver();
  return report(
    options.json,
    made.map((campaign) => saveCampaign(campaign, options)),
    ({ name, holds, book }) => `${name}: ${holds}.\nOpen ${book}`,
  );
}

export type RegionFlags = Pick<RegionOptions, 'size' | 'country' | 'start' | 'hexMiles' | 'layers' | 'hexesPerLord'> & {
  readonly terrain?: string;
  readonly word?: ReadonlyMap<string, string>;
  readonly paths?: number;
  readonly cities: boolean;
};

function refuseIdleInRegion(options: Options & RegionFlags): void {
  const { layers, theme, stocking, planStyle } = options;
  const lacks = (layer: Layer): boolean => layers?.every((each) => oneOf('A layer', each, LAYERS) !== layer) ?? false;
  if (!lacks('castles')) return;
  refuseIdle('--layers has no castles', { '--hexes-per-lord': options.hexesPerLord, '--no-cities': !options.cities });
  if (lacks('dungeons'))
    refuseIdle('--layers has no dungeons or castles', {
      '--theme': theme,
      '--stocking': stocking,
      '--plan-style': planStyle,
    });
}

/** Reads the referee's map, if they gave one. */
export async function terrainOptions(
  options: RegionFlags,
): Promise<Pick<RegionOptions, 'terrain' | 'size' | 'country' | 'start' | 'hexMiles'>> {
  const { terrain: path, size, country, start, hexMiles } = options;
  if (path === undefined) refuseIdle('it explains a word of a --terrain file', { '--word': options.word });
  else refuseIdle('it is for generated terrain, and --terrain gives a map', { '--country': options.country });
  let terrain;
  if (path !== undefined) {
    const { readTerrain } = await import('../../hex/read/terrain-file.ts');
    const read = readTerrain(await readBytes(path, 'fileBytes'), nameFor(path), {
      words: options.word,
      hexMiles,
      size,
    });
    if (!read.resampled) refuseIdle(`${nameFor(path)} has hexes of its own`, { '--size': size });
    warn(read.warnings);
    terrain = read.map;
  }
  return { terrain, size, country, start, hexMiles };
}

export async function region(options: Options & RegionFlags): Promise<void> {
  const { layers, hexesPerLord } = options;
  refuseIdleInRegion(options);
  const own = {
    ...(await terrainOptions(options)),
    layers,
    hexesPerLord,
    pathPercent: options.paths,
    noCities: !options.cities,
  };
  await saveAll(campaigns(options.count, { ...(await prepare(options)), ...own }, generateRegion), options);
}

export async function dungeon(
  options: Options & Placing & { levels?: number; map?: string; delve?: boolean },
): Promise<void> {
  const { map: path, areas, levels, delve, fix: placed, hoard: greatHoard } = options;
  refuseIdle('a dungeon has no hex map', { '--map-style': options.mapStyle });
  if (delve) refuseIdle("a delve rolls each chamber on its theme's Contents", { '--stocking': options.stocking });
  let map;
  if (path !== undefined) {
    const { readDungeonMap } = await import('../../plan/read/dungeon-map.ts');
    map = readDungeonMap(await readBytes(path, 'fileBytes'), nameFor(path));
    warn(map.warnings);
  }
  await saveAll(
    campaigns(
      options.count,
      { ...(await prepare(options)), map, areas, levels, delve, placed, greatHoard },
      generateDungeon,
    ),
    options,
  );
}

const ONLY_RUINS = 'only a deserted or monster-held castle is stocked as a dungeon';

export async function castle(
  options: Options &
    Pick<CastleOptions, 'type' | 'land' | 'coast' | 'inhabitants'> & { cities: boolean; brief?: boolean },
): Promise<void> {
  const { type, land, coast, inhabitants, brief, count, json } = options;
  const { output, name, theme, stocking, planStyle } = options;
  const forRuins = { '--theme': theme, '--stocking': stocking };
  refuseIdle('a castle has no hex map', { '--map-style': options.mapStyle });
  if (brief)
    refuseIdle('--brief only prints the rolled facts', {
      '-o': output,
      '--name': name,
      '--plan-style': planStyle,
      ...forRuins,
    });
  if (/^(?:humans|character)$/i.test(inhabitants ?? '')) refuseIdle(ONLY_RUINS, forRuins);
  const settled = { ...(await prepare(options)), type, land, coast, inhabitants, noCities: !options.cities };
  if (!brief) {
    const made = campaigns(count, settled, (each) => {
      const campaign = generateCastle(each);
      if ((theme ?? stocking) !== undefined && !isRuined(new Lookup(campaign).get(campaign.root, 'castle')))
        warn([
          {
            message: `This castle is lived in, and ${ONLY_RUINS}. For --theme or --stocking, add --inhabitants deserted.`,
          },
        ]);
      return campaign;
    });
    return saveAll(made, options);
  }
  await print(
    castleFacts(settled)
      .take(count)
      .map((facts, i) => (json ? JSON.stringify(briefOf(facts)) : (i > 0 ? '\n' : '') + briefText(facts))),
  );
}

export async function stock(options: Options & Placing & { order?: number[] }): Promise<void> {
  const { areas, order, fix: placed, hoard: greatHoard } = options;
  if (areas === undefined && order === undefined)
    throw new InputError('Say how many areas the map has, such as --areas 30.');
  const saver = options.output === undefined ? undefined : await loadSaver();
  const keys = campaigns(
    options.count,
    { ...(await prepare(options)), areas, order, placed, greatHoard },
    stockPaperMap,
  ).map((campaign) => {
    if (saver) tell(`Saved ${saver.saveCampaign(campaign, options).book}`);
    const lookup = new Lookup(campaign);
    const site = lookup.get(campaign.root, 'dungeon');
    if (!options.json) return blocksText([siteSection(lookup, site)]);
    const stocked = lookup
      .all('area')
      .map(({ number, name, contents, treasureGp, boss }) => ({ number, name, contents, treasureGp, boss }));
    return JSON.stringify({ name: site.name, budgetGp: site.budgetGp, areas: stocked });
  });
  await print(keys);
}
