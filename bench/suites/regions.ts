import {
  type Campaign,
  generateCastle,
  generateDungeon,
  generateRegion,
  htmlFiles,
  Lookup,
  parseCampaign,
  serialiseCampaign,
  Travel,
} from '../../src/index.ts';
import { isLand } from '../../src/hex/atlas.ts';
import { race } from '../measure.ts';

/** Ten times the input may cost at most this many times the time. */
const MOST_GROWTH = 12;

function scaling<T>(name: string, inputs: Readonly<Record<string, T>>, work: (input: T) => unknown): void {
  const runners = Object.fromEntries(Object.entries(inputs).map(([size, input]) => [size, () => work(input)]));
  const [small, large] = race({ name, runners });
  console.log(`  goal: at most ${MOST_GROWTH}x, ${large! / small! <= MOST_GROWTH ? 'met' : 'MISSED'}`);
}

const seed = 'bench';
const region = (columns: number, rows = columns): Campaign => generateRegion({ seed, size: { columns, rows } });
const book = (campaign: Campaign): Map<string, string> => htmlFiles(new Lookup(campaign));

function wholeJob(name: string, generate: () => Campaign): void {
  const campaign = generate();
  const text = serialiseCampaign(campaign);
  race({
    name,
    runners: {
      generate,
      book: () => book(campaign),
      save: () => serialiseCampaign(campaign),
      open: () => parseCampaign(text),
    },
  });
}

wholeJob('A 30x10 region', () => region(30, 10));
wholeJob('A castle', () => generateCastle({ seed, type: 'G' }));

const areas = { '36 areas': 36, '360 areas': 360 };
scaling('Planning and stocking a dungeon', areas, (count) => generateDungeon({ seed, areas: count }));
scaling('Delving a dungeon', areas, (count) => generateDungeon({ seed, areas: count, delve: true }));

scaling('Generating a region', { '31x31': 31, '98x98': 98 }, region);
const regions = { '31x31': region(31), '98x98': region(98) };
scaling('Writing its book', regions, book);
scaling('Checking and saving it', regions, serialiseCampaign);
scaling('Finding a route from its western edge to its eastern', regions, (campaign) => {
  const lookup = new Lookup(campaign);
  const root = lookup.get(campaign.root, 'region');
  const { cells } = lookup.atlas;
  return new Travel(lookup, root).route(cells.find(isLand)!, cells.findLast(isLand)!);
});
