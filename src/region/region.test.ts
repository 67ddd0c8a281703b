import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { campaignFaults } from '../../scripts/checks/campaign.ts';
import { misfits } from '../../scripts/checks/odds.ts';
import { proseOf, repeatsIn } from '../../scripts/checks/prose.ts';
import { roadFaults } from '../../scripts/checks/region.ts';
import { Lookup } from '../campaign/lookup.ts';
import { serialiseCampaign } from '../campaign/store.ts';
import { Stream } from '../dice/stream.ts';
import { hexesApart, isLand } from '../hex/atlas.ts';
import { readTerrain } from '../hex/read/terrain-file.ts';
import { readTables } from '../tables/read/table-file.ts';
import { generateRegion } from './region.ts';

const terrainOf = (text) => readTerrain(Buffer.from(text), 'map.txt').map;
const EXAMPLE = terrainOf(readFileSync('examples/greywater-march.txt'));
const regions = (count, options) =>
  Array.from({ length: count }, (_, i) => new Lookup(generateRegion({ seed: `region ${i}`, ...options?.(i) })));
const houseRules = (text) => readTables(text, 'rules.txt').tables;

/** A map with holes, lakes and islands, and the referee's own sites, roads and rivers strewn anyhow. */
function raggedMap(seed) {
  const stream = new Stream(seed);
  const number = (column, row) => [column, row].map((part) => String(part).padStart(2, '0')).join('');
  const anywhere = () => number(stream.int(0, 11), stream.int(0, 9));
  const hexes = Array.from({ length: 80 }, (_, i) => {
    const site = stream.chance(0.1) ? stream.pick(['village', 'keep', 'cave', 'town tower', 'ruin', 'shrine']) : '';
    const terrain = stream.pick(['grass', 'forest', 'hill', 'swamp', 'water', 'water']);
    return stream.chance(0.15) ? '' : `${number((i % 10) + 1, Math.floor(i / 10) + 1)} ${terrain} ${site}`;
  });
  const lines = ['trail', 'road', 'trail', 'river', 'river', 'canyon'].map(
    (kind) => `${anywhere()}-${anywhere()} ${kind}`,
  );
  return terrainOf([...hexes, ...lines].join('\n'));
}

describe('default regions', () => {
  const made = regions(8);

  test('keep every invariant, and their books have no dead link or slip', () => {
    for (const { campaign } of made) expect(campaignFaults(campaign, { book: true })).toEqual([]);
  });

  test('start at a lord’s castle with a settlement, two fitting dungeons nearby and three hooks', () => {
    for (const lookup of made) {
      const { base, hooks } = lookup.root;
      const away = ({ hex }) => hexesApart(...[base, hex].map((number) => lookup.atlas.byNumber.get(number)));
      expect(lookup.inHex(base, 'castle')[0].inhabitants).toBe('character');
      expect(lookup.inHex(base, 'settlement')[0].population).toBeGreaterThan(0);
      expect(lookup.all('dungeon').filter((dungeon) => away(dungeon) <= 4).length).toBeGreaterThanOrEqual(2);
      for (const dungeon of lookup.all('dungeon'))
        expect(dungeon.level).toBe(1 + Math.max(0, Math.ceil((away(dungeon) - 4) / 3)));
      expect(hooks).toHaveLength(3);
    }
  });

  test('have paths in 30% of the land or a little more, and a lord for every 150 hexes', () => {
    for (const lookup of made) {
      const land = lookup.atlas.cells.filter(isLand).length;
      const share = new Set(lookup.all('path').flatMap(({ hexes }) => hexes)).size / land;
      expect(share).toBeGreaterThan(0.29);
      expect(share).toBeLessThan(0.45);
      expect(lookup.all('castle').filter(({ master, hex }) => master && hex).length).toBeGreaterThanOrEqual(land / 150);
    }
  });

  test('let every dungeon be heard of, and send lairs and patrols onto the roads', () => {
    for (const lookup of made) {
      const heard = new Set(lookup.all('rumour').map(({ about }) => about));
      expect(lookup.all('dungeon').filter(({ id }) => !heard.has(id))).toEqual([]);
      expect(new Set(lookup.all('rumour').map((rumour) => rumour.true))).toEqual(new Set([true, false]));
      expect(
        lookup
          .all('encounters')
          .flatMap(({ rows }) => rows)
          .filter(({ home }) => home).length,
      ).toBeGreaterThan(5);
    }
  });

  test('say nothing twice in one site, and under 15% of things twice anywhere', () => {
    for (const { campaign } of made) {
      const sentences = proseOf(campaign);
      const { anywhere, withinSite } = repeatsIn(sentences);
      expect(withinSite).toEqual([]);
      expect(anywhere.length / sentences.length).toBeLessThan(0.15);
    }
  });
});

test('the same seed gives the same bytes, and another seed does not', () => {
  const [first, again, other] = ['x', 'x', 'y'].map((seed) =>
    serialiseCampaign(generateRegion({ seed, terrain: EXAMPLE })),
  );
  expect(first === again).toBe(true);
  expect(first === other).toBe(false);
});

test("the referee's hexes, names, roads and rivers are kept", () => {
  for (const lookup of regions(3, () => ({ terrain: EXAMPLE }))) {
    const steps = (lines) =>
      lines.flatMap(({ hexes }) => hexes.slice(1).map((hex, i) => (hex < hexes[i] ? hex + hexes[i] : hexes[i] + hex)));
    expect(lookup.campaign.hexes).toEqual(EXAMPLE.hexes);
    for (const { hex, name } of EXAMPLE.sites.filter((site) => site.name))
      expect(lookup.inHex(hex).map((site) => site.name)).toContain(name);
    expect(steps(lookup.all('path', 'river'))).toEqual(expect.arrayContaining(steps(EXAMPLE.lines)));
  }
});

test('ragged maps keep every invariant', () => {
  for (const { campaign } of regions(60, (i) => ({ terrain: raggedMap(i) })))
    expect(campaignFaults(campaign)).toEqual([]);
});

test.each(['0101 grass', '0101 water', '0101 water\n0102 water keep', '0101 hill\n0909 forest village'])(
  'the map %j makes a region',
  (text) => {
    expect(campaignFaults(generateRegion({ seed: 'x', terrain: terrainOf(text) }), { book: true })).toEqual([]);
  },
);

describe('the roads of 200 regions', () => {
  const countries = ['inland', 'coast', 'islands', 'highlands', 'desert'];
  const made = regions(200, (i) => ({ layers: ['roads'], size: { columns: 18, rows: 14 }, country: countries[i % 5] }));
  const rolled = Map.groupBy(
    made.flatMap(({ campaign: { entities, rows } }) =>
      Object.values(entities).flatMap(({ rolls }) =>
        rolls.filter(([, key, , , manner]) => !manner && rows[key].dice === 'd20').map(([, key]) => rows[key]),
      ),
    ),
    ({ table }) => table,
  );

  test('are one network to a landmass, dry, and end somewhere', () => {
    expect(made.flatMap((lookup) => [...roadFaults(lookup)])).toEqual([]);
  });

  test.each([
    ['Periodic Check', [1, 4, 7, 10, 13, 16, 18, 19, 20]],
    ['Obstacle', [1, 9, 16]],
    ['Side Path', [1, 6, 9, 14, 17, 19]],
    ['Path Width', [1, 9, 13, 17, 19]],
    ['Special Passage', [1, 7, 13, 17, 19]],
    ['Path Turn', [1, 7, 11, 17]],
    ['Settlement', [1, 4, 7, 10, 13, 15, 16, 18]],
    ['Ruins', [1, 6, 8, 9, 12, 16]],
    ['Dungeon Entrance', [1, 5, 9, 12, 15, 17, 19, 20]],
  ])('have recorded %s at the odds of the source', (table, starts) => {
    const odds = Object.fromEntries(starts.map((start, i) => [start, ((starts[i + 1] ?? 21) - start) * 5]));
    expect(
      misfits(
        rolled.get(table).map(({ min }) => min),
        odds,
      ),
    ).toEqual([]);
  });

  test('show every kind of path, crossing and place, and nothing of the other layers', () => {
    const seen = (kind, of) => new Set(made.flatMap((lookup) => lookup.all(kind).map(of)));
    expect(seen('path', (path) => path.class).size).toBe(4);
    expect(seen('path', ({ end }) => end)).toEqual(new Set(['site', 'junction', 'shore', 'edge', 'dead end']));
    expect(seen('path', ({ hidden }) => hidden)).toContain(true);
    expect(seen('crossing', ({ over, by }) => over + by).size).toBe(7);
    expect(seen('settlement', ({ size }) => size).size).toBe(6);
    expect(made.flatMap((lookup) => lookup.all('castle', 'dungeon'))).toEqual([]);
  });
});

test('without the roads layer there are sites but no paths', () => {
  const [lookup] = regions(1, () => ({ terrain: EXAMPLE, layers: ['castles', 'dungeons'] }));
  expect(lookup.all('path', 'crossing', 'obstacle')).toEqual([]);
  expect(lookup.all('dungeon').length).toBeGreaterThan(1);
  expect(campaignFaults(lookup.campaign, { book: true, roads: false })).toEqual([]);
});

test('the referee can choose the base, on land', () => {
  expect(generateRegion({ seed: 'x', terrain: EXAMPLE, start: '0707' }).entities).toSatisfy(
    (entities) => Object.values(entities)[0].base === '0707',
  );
  expect(() => generateRegion({ seed: 'x', terrain: EXAMPLE, start: '0101' })).toThrow(/water/);
  expect(() => generateRegion({ seed: 'x', terrain: EXAMPLE, start: '9999' })).toThrow(/not a hex/);
});

test('a pasted table replaces ours by its title, and is acted on by its leading words', () => {
  const tables = houseRules(
    'Table II.: Obstacle\n\nd20\tResult\n1-19\tToll house, painted red\n20\tToll House (ruinous)\n',
  );
  const [lookup] = regions(1, () => ({ tables, layers: ['roads'] }));
  expect(new Set(lookup.all('obstacle').map(({ type }) => type))).toEqual(new Set(['toll house']));
  expect(lookup.campaign.tables).toEqual(tables);
});

test('a row that the procedure cannot act on is refused by its line, whatever the seed', () => {
  const tables = houseRules('Ruins\nd100\tResult\n1-99\tTomb\n00\tSpaceship\n');
  expect(() => generateRegion({ seed: 'x', size: { columns: 1, rows: 1 }, tables })).toThrow(
    /rules.txt:4: .*"Spaceship"/,
  );
});
