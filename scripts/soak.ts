import type { Campaign } from '../src/campaign/model.ts';
import { BUDGETS, SETTINGS, STOCKING_METHODS } from '../src/campaign/settings.ts';
import { builtInTables } from '../src/content/built-in.ts';
import { Stream } from '../src/dice/stream.ts';
import { TERRAINS } from '../src/hex/terrain.ts';
import { applyMove } from '../src/play/apply.ts';
import { generateCastle } from '../src/region/lone-castle.ts';
import { generateDungeon } from '../src/region/lone-dungeon.ts';
import { generateRegion } from '../src/region/region.ts';
import { allThemes } from '../src/theme/theme.ts';
import { COUNTRIES } from '../src/wilderness/terrain/countries.ts';
import { campaignFaults } from './checks/campaign.ts';
import { tryEdits } from './checks/edits.ts';
import { playOn } from './checks/play.ts';

// Makes campaigns over varied options and checks each, with its book, some moves and some edits. Usage: npm run soak -- [regions] [sites] [seed]
const [regions = '100', sites = '500', name = 'soak'] = process.argv.slice(2);
const [MOVES, EDITS] = [8, 8];
const stream = new Stream(name);
const themes = allThemes(builtInTables()).map((theme) => theme.name);

function afterPlay(campaign: Campaign, stream: Stream): Campaign {
  const root = campaign.entities[campaign.root]!;
  if (root.kind === 'region' && root.base === null) return campaign;
  const played = [...playOn(applyMove(campaign, { do: 'begin' }).campaign, stream, MOVES)].at(-1)!;
  return { ...played, history: [] };
}

function attempt<Options>(make: (options: Options) => Campaign, own: object, seed: string): void {
  const options = {
    seed,
    party: stream.pick([1, 4, 6, 30]),
    level: stream.int(1, 14),
    setting: stream.pick(SETTINGS),
    stocking: stream.pick(STOCKING_METHODS),
    budget: stream.pick(BUDGETS),
    theme: stream.chance(0.3) ? stream.pick(themes) : undefined,
    ...own,
  };
  let faults: string[];
  try {
    const campaign = make(options as Options);
    const played = afterPlay(campaign, new Stream(seed));
    faults = [...campaignFaults(campaign, { book: true }), ...tryEdits(played, new Stream(seed), EDITS).faults];
  } catch (error) {
    faults = [(error as Error).stack!];
  }
  if (faults.length === 0) return;
  console.log(`${make.name}(${JSON.stringify(options)})\n  ${faults.slice(0, 5).join('\n  ')}`);
  process.exitCode = 1;
}

for (let i = 0; i < Number(regions); i++) {
  const size = { columns: stream.int(1, 26), rows: stream.int(1, 18) };
  attempt(
    generateRegion,
    { size, country: stream.pick(COUNTRIES), hexMiles: stream.pick([1, 3, 6, 6, 6, 24]) },
    `${name} ${i}`,
  );
}
for (let i = 0; i < Number(sites); i++) {
  const areas = stream.pick([1, 2, 3, 6, 12, 18, 30, 37, 80]);
  const seed = `${name} ${i}`;
  if (i % 3 === 0)
    attempt(generateCastle, { land: stream.pick(TERRAINS.slice(0, -1)), coast: stream.chance(0.3) }, seed);
  else
    attempt(
      generateDungeon,
      i % 3 === 1 ? { areas, levels: stream.int(1, Math.min(areas, 4)) } : { areas, delve: true },
      seed,
    );
}
console.log(`${regions} regions and ${sites} sites checked.`);
