import { describe, expect, test } from 'vitest';
import { campaignFaults } from '../../scripts/checks/campaign.ts';
import { eagerMove, playOn } from '../../scripts/checks/play.ts';
import { Lookup } from '../campaign/lookup.ts';
import { parseCampaign, serialiseCampaign } from '../campaign/store.ts';
import { builtInTables } from '../content/built-in.ts';
import { Stream } from '../dice/stream.ts';
import { applyEdit } from '../edit/apply.ts';
import { drawMap } from '../export/pictures.ts';
import { readTerrain } from '../hex/read/terrain-file.ts';
import { planFaults } from '../plan/faults.ts';
import { generateDungeon, stockPaperMap } from '../region/lone-dungeon.ts';
import { generateRegion } from '../region/region.ts';
import { allThemes } from '../theme/theme.ts';
import { applyMove } from './apply.ts';
import { journalMarkdown, journalOf } from './journal.ts';
import { RollNeeded } from './moves.ts';
import { playersScene, sceneOf } from './scene.ts';
import { startDelveGame, startHexcrawl } from './start.ts';

const scene = (campaign) => sceneOf(new Lookup(campaign));
const all = (campaign, ...kinds) => new Lookup(campaign).all(...kinds);
const go = (campaign, way, dice) => applyMove(campaign, { do: 'go', way, dice }).campaign;
const begun = (campaign) => applyMove(campaign, { do: 'begin' }).campaign;
const after = (campaign, seed, moves, done) => [campaign, ...playOn(campaign, new Stream(seed), moves, done)].at(-1);

const size = { columns: 9, rows: 7 };
const crawl = startHexcrawl({ seed: 'play', size, country: 'inland' });
const [{ way: road }] = scene(crawl).ways;
const checks = builtInTables().get('Periodic Check').table.rows;
const rollFor = (words) => checks.find(({ cells }) => cells[0].startsWith(words)).min;

describe('a hexcrawl', () => {
  test('starts with the base and nothing else', () => {
    const { base } = new Lookup(crawl).root;
    const placed = all(crawl, 'castle', 'settlement', 'dungeon', 'lair', 'ruin', 'landmark', 'obstacle');
    expect(new Set(placed.flatMap(({ hex }) => hex ?? []))).toEqual(new Set([base]));
    expect(all(crawl, 'path').every(({ hexes }) => hexes.length === 1)).toBe(true);
    expect(scene(crawl)).toMatchObject({ at: base, unfinished: true });
  });

  test('gives exactly the row of each roll that is typed', () => {
    for (const { min, max, cells } of checks) {
      for (const shown of new Set([min, max])) {
        const [first] = journalOf(new Lookup(go(crawl, road, [shown]))).at(-1).rolls;
        expect(first).toBe(`Periodic Check: d20 = ${shown}, ${cells[0]} (typed)`);
      }
    }
    const [size] = builtInTables()
      .get('Settlement')
      .table.rows.filter(({ cells }) => /^town/i.test(cells[0]));
    const arrived = go(crawl, road, [rollFor('Settlement'), size.min]);
    expect(new Lookup(arrived).inHex(scene(arrived).at, 'settlement')).toMatchObject([{ size: 'town' }]);
  });

  test('refuses a roll that the die cannot give, and says which die it needs', () => {
    expect(() => go(crawl, road, [21])).toThrow('cannot show 21');
    const asking = (dice) => () => applyMove(crawl, { do: 'go', way: road, ask: true, dice });
    expect(asking([])).toThrow(new RollNeeded('Periodic Check', 'd20'));
    expect(asking([rollFor('Settlement')])).toThrow(/for Settlement/);
  });

  test('never changes a place that is come back to, even when the rest is rolled', () => {
    const there = go(crawl, road, [rollFor('Settlement')]);
    const { at, title } = scene(there);
    const held = (campaign) => new Lookup(campaign).inHex(at).map(({ id, name, look }) => [id, name, look]);
    const back = go(go(there, scene(crawl).at), at);
    const finished = applyMove(back, { do: 'finish' }).campaign;
    expect([scene(back).title, held(back), held(finished)]).toEqual([title, held(there), held(there)]);
    expect(all(finished, 'dungeon').length).toBeGreaterThan(1);
    expect(campaignFaults(finished, { book: true })).toEqual([]);
  });

  test('counts days, and may stray off the road', () => {
    const wild = scene(crawl).wilds.find(({ label }) => !label.includes('plains'));
    const [meant] = /\d{4}/.exec(wild.label);
    const [straight, astray] = [go(crawl, wild.way, [6]), go(crawl, wild.way, [1, 1])];
    expect(scene(straight).at).toBe(meant);
    expect(scene(astray).at).not.toBe(meant);
    expect(all(straight, 'game')[0].days).toBeGreaterThan(0.25);
  });

  test("makes the referee's own sites when they are reached", () => {
    const text = '0101 green village "Home"\n0102 green\n0103 green town "Far Town"\n0101-0102-0103 road\n';
    const game = startHexcrawl({
      seed: 'own',
      terrain: readTerrain(new TextEncoder().encode(text), 'map.txt').map,
      start: '0101',
    });
    const names = (campaign) => all(campaign, 'settlement').map(({ name }) => name);
    expect(names(game)).not.toContain('Far Town');
    expect(names(go(go(game, 's'), 'South'))).toContain('Far Town');
  });

  test("checks each hex of the referee's own road only when it is reached", () => {
    const text = '0101 green village\n0102 green\n0103 green\n0104 green village\n0101-0102-0103-0104 road\n';
    const { map } = readTerrain(new TextEncoder().encode(text), 'map.txt');
    const game = startHexcrawl({ seed: 'own', terrain: map, start: '0101' });
    const checked = (campaign) => all(campaign, 'waypoint').map(({ hex }) => hex);
    const moved = go(game, 'south', [rollFor('Dungeon')]);
    expect(all(moved, 'dungeon').map(({ hex }) => hex)).toEqual(['0102']);
    expect([game, moved, applyMove(moved, { do: 'finish' }).campaign].map(checked)).toEqual([
      [],
      ['0102'],
      ['0102', '0103'],
    ]);
  });

  test.each(['a', 'b', 'c'])('wandered at random can be saved, finished and undone (%s)', (seed) => {
    const first = startHexcrawl({ seed, size });
    let campaign = applyMove(after(first, seed, 25), { do: 'finish' }).campaign;
    expect(campaignFaults(campaign)).toEqual([]);
    while (campaign.history.length > 0) campaign = applyEdit(campaign, { do: 'undo' }).campaign;
    expect({ ...campaign, revision: 0 }).toEqual({ ...first, revision: 0 });
  });
});

describe('a delve', () => {
  const themes = allThemes(builtInTables()).map(({ name }) => name);
  const metBoss = (lookup) => lookup.all('area').some(({ boss }) => boss);

  test('never overlaps or closes before its boss, in 200 random games', () => {
    for (let i = 0; i < 200; i++) {
      const first = startDelveGame({ seed: `delve ${i}`, areas: 3 + (i % 4), theme: themes[i % themes.length] });
      const last = new Lookup(after(first, `delve ${i}`, 2000, metBoss));
      expect([i, metBoss(last)]).toEqual([i, true]);
      expect(planFaults(last.all('floor').map(({ plan }) => plan))).toEqual([]);
    }
  }, 120_000);

  test('goes on the same after it has been saved, and holds its whole budget when finished', () => {
    const part = after(startDelveGame({ seed: 'saved', areas: 14 }), 'saved', 10);
    const [kept, opened] = [part, parseCampaign(serialiseCampaign(part))].map((each) => after(each, 'on', 10));
    expect(serialiseCampaign(opened)).toBe(serialiseCampaign(kept));
    expect(campaignFaults(applyMove(kept, { do: 'finish' }).campaign, { book: true })).toEqual([]);
  });

  test('shows its escalation, and cannot be rerolled half dug', () => {
    const part = after(
      startDelveGame({ seed: 'rising', areas: 30 }),
      'rising',
      200,
      (lookup) => lookup.all('digging')[0].encounters === 2,
    );
    expect(scene(part).tallies).toContainEqual({ label: 'Escalation', value: '+2' });
    expect(() => applyEdit(part, { do: 'reroll', id: part.root })).toThrow('Roll the rest');
  });
});

describe('a prepared dungeon', () => {
  const prepared = generateDungeon({ seed: 'prepared', areas: 12 });

  test('is revealed unchanged, down to its last secret and coin', () => {
    let campaign = begun(prepared);
    const stream = new Stream('thorough');
    const searched = new Set();
    const { budgetGp } = new Lookup(prepared).root;
    for (let moves = 0; moves < 3000 && all(campaign, 'game')[0].goldGp < budgetGp; moves++) {
      const here = scene(campaign);
      campaign = go(campaign, searched.size < searched.add(here.at).size ? 'search' : eagerMove(here, stream));
    }
    const keys = (each) => all(each, 'area', 'floor').map(({ played: _played, ...rest }) => rest);
    expect(all(campaign, 'game')[0].goldGp).toBe(budgetGp);
    expect(keys(campaign)).toEqual(keys(prepared));
  });

  test('keeps what was beaten and taken through a retreat', () => {
    const won = after(begun(prepared), 'retreat', 500, (lookup) =>
      lookup.all('hoard').some(({ played }) => played === 'taken'),
    );
    const { at, tallies } = scene(won);
    const out = go(won, 'retreat');
    const back = go(go(out, 'enter'), String(won.entities[at].number));
    expect(scene(out).ways.map(({ way }) => way)).toEqual(['enter']);
    expect(scene(back).at).toBe(at);
    expect(scene(back).tallies.find(({ label }) => label === 'Gold')).toEqual(
      tallies.find(({ label }) => label === 'Gold'),
    );
    expect(() => go(back, 'take')).toThrow('No treasure');
  });

  test('forgets the party when its map is rerolled', () => {
    const { campaign } = applyEdit(after(begun(prepared), 'x', 5), { do: 'reroll', id: prepared.root, field: 'map' });
    expect([all(campaign, 'fog'), scene(campaign).ways.map(({ way }) => way)]).toEqual([[], ['enter']]);
  });
});

describe("the players' scene", () => {
  const region = generateRegion({ seed: 'secrets', size });
  const lookup = new Lookup(region);
  const dungeon = lookup.all('dungeon').find(({ parent }) => parent === region.root);
  const shown = (campaign) => {
    const view = playersScene(campaign);
    return JSON.stringify(view) + drawMap(new Lookup(view.map), view.marker.of).svg;
  };
  const marked = (campaign) => {
    const plant = (entity) => ({
      ...entity,
      note: 'SECRET',
      ...(entity.kind === 'hoard' && { hiding: ['SECRET'] }),
      ...(entity.kind === 'rumour' && { text: ['SECRET'] }),
      ...(entity.kind === 'area' && { feature: ['SECRET'], details: [['SECRET']] }),
      ...(entity.kind === 'area' && entity.number > 1 && { name: 'SECRET', look: ['SECRET'] }),
      ...(entity.id === dungeon.id && campaign === region && { name: 'SECRET' }),
    });
    const entities = Object.fromEntries(Object.values(campaign.entities).map((entity) => [entity.id, plant(entity)]));
    return begun({ ...campaign, seed: 'SECRET', entities });
  };

  test('holds no planted secret until the referee reveals it', () => {
    const game = marked(region);
    const revealed = applyMove(game, { do: 'reveal', id: dungeon.hex }).campaign;
    const hidden = applyMove(revealed, { do: 'hide', id: dungeon.hex }).campaign;
    expect([game, revealed, hidden].map((each) => shown(each).includes('SECRET'))).toEqual([false, true, false]);
    expect(Object.keys(playersScene(game).map.hexes).length).toBeLessThanOrEqual(7);
  });

  test('has only the rooms that were seen, with no secret door, lock or trap', () => {
    const game = marked(generateDungeon({ seed: 'secrets', areas: 30 }));
    expect(shown(game)).not.toContain('SECRET');
    for (const campaign of playOn(game, new Stream('secrets'), 40)) {
      const { map } = playersScene(campaign);
      const rooms = all(map, 'floor').flatMap(({ plan }) => plan.spaces.filter(({ area }) => area));
      const entered = new Set(
        journalOf(new Lookup(campaign)).flatMap(({ title }) => /to (\d+)\./.exec(title)?.[1] ?? []),
      );
      expect(rooms.length).toBe(entered.add('1').size);
      expect(JSON.stringify(map)).not.toMatch(/"(?:secret|locked|stuck|trap)"/);
    }
  });
});

test('the journal has each move, its rolls and the notes, as text', () => {
  const noted = applyMove(go(crawl, road, [1]), { do: 'note', text: '# <b>Mule</b>\n- [x](y)' }).campaign;
  const text = journalMarkdown(new Lookup(noted));
  expect(text).toMatch(
    /^# Journal of .*## 1\. Set out.*## 2\. Went .*- Periodic Check: d20 = 1, Continue.*## 3\. Note/s,
  );
  expect(text).toContain('> \\# \\<b\\>Mule\\</b\\>\n> \\- \\[x\\](y)');
});

test('what cannot be played is refused with its cause', () => {
  expect(() => go(crawl, 'nort-west')).toThrow(/Choose from .*search/);
  expect(() => go(crawl, 'won')).toThrow('no encounter');
  expect(() => begun(crawl)).toThrow('already');
  expect(() => begun(stockPaperMap({ seed: 'x', areas: 3 }))).toThrow('no map');
});
