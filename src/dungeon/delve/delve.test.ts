import { describe, expect, test } from 'vitest';
import { Campaign } from '../../campaign/model.ts';
import { probability } from '../../dice/fraction.ts';
import { Stream } from '../../dice/stream.ts';
import { exitsOf, leadsToArea } from '../../plan/exits.ts';
import { planFaults } from '../../plan/faults.ts';
import { startDraft } from '../../region/start.ts';
import { readTables } from '../../tables/read/table-file.ts';
import { themeForm } from '../../theme/form.ts';
import { bossOdds } from '../../theme/odds.ts';
import { themeTables } from '../../theme/sections.ts';
import { allThemes, themeNamed } from '../../theme/theme.ts';
import { digFor, stockDungeon } from '../dungeon.ts';
import { delveDungeon, finishDelve, startDelve } from './delve.ts';
import { stepDelve } from './step.ts';

const tablesOf = (text) => themeTables(readTables(text, 'mine.md'), 'mine.md').tables;
const mine = (sections) => tablesOf(`# Mine\n\n${sections}\n`);
const about = (setting) => `## About\n\n- Levels: 1\n- ${setting}\n\n`;
const only = (section, row) => `## ${section}\n\n- ${row}\n\n`;
const LAYOUTS = ['built', 'caves', 'mixed'].map((layout) => mine(about(`Layout: ${layout}`)));
const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function begin(seed, tables, name = tables ? 'Mine' : 'Default') {
  const draft = startDraft({ seed, tables });
  return {
    draft,
    making: draft.begin('dungeon', undefined, ''),
    commission: { theme: themeNamed(draft.tables, name), level: 2 },
  };
}

function resultOf(draft, dungeon) {
  const all = (kind) => Object.values(draft.campaign.entities).filter((entity) => entity.kind === kind);
  return { campaign: draft.campaign, dungeon, all, areas: all('area'), plans: all('floor').map(({ plan }) => plan) };
}

function delve(seed, target, tables, name) {
  const { draft, making, commission } = begin(seed, tables, name);
  return resultOf(draft, delveDungeon(making, commission, target));
}

const rollsOn = (campaign, entities, table) =>
  entities
    .flatMap(({ rolls }) => rolls)
    .map(([, key, total, modifier = 0, manner = 'rolled']) => ({ ...campaign.rows[key], total, modifier, manner }))
    .filter((roll) => roll.table === table && roll.text !== undefined);

/** The areas that can be reached by a party that opens a lock only once it has been where the key is. */
function reachedWithKeys({ areas, plans }) {
  const exits = new Map(plans.flatMap((plan) => [...exitsOf(plan)]));
  const reached = new Set([areas[0].id]);
  const opened = new Set();
  for (let before = 0; before < reached.size;) {
    before = reached.size;
    for (const area of areas.filter(({ id }) => reached.has(id))) {
      for (const key of area.details.filter((detail) => JSON.stringify(detail).includes('It opens the door'))) {
        const [far, near = area.id] = key.flatMap((span) => span.ref ?? []).reverse();
        for (const { to, doors } of exits.get(near)) if (to === far) doors.forEach((door) => opened.add(door));
      }
      for (const { to, doors } of exits.get(area.id).filter(leadsToArea))
        if (doors.every((door) => door.kind !== 'locked' || opened.has(door))) reached.add(to);
    }
  }
  return reached.size;
}

function expectSound(result, target) {
  const { dungeon, areas, plans, all } = result;
  expect(planFaults(plans)).toEqual([]);
  expect(areas.filter(({ boss }) => boss)).toHaveLength(1);
  expect(sum(areas.map(({ treasureGp }) => treasureGp))).toBe(dungeon.budgetGp);
  expect(sum(all('hoard').flatMap(({ valuables }) => valuables.map(({ gp }) => gp)))).toBe(dungeon.budgetGp);
  expect(plans.flatMap(({ doors, stairs }) => [...doors, ...stairs]).filter(({ to }) => to === null)).toEqual([]);
  expect(areas.map(({ number }) => number)).toEqual(areas.map((_, i) => i + 1));
  // Only a boss that is slow to come takes a delve past its target.
  expect(areas.length).toBe(Math.max(target, areas.find(({ boss }) => boss).number));
  expect(areas.length).toBeLessThanOrEqual(Math.min(1000, target * 1.25));
  expect(plans.length).toBeLessThanOrEqual(20);
  expect(reachedWithKeys(result)).toBe(areas.length);
}

describe('a delve is sound', { timeout: 60_000 }, () => {
  test('over many seeds, sizes and layouts', () => {
    for (const [i, seed] of seeds(210).entries()) {
      const target = [1, 2, 3, 6, 12, 24, 40][i % 7];
      expectSound(delve(seed, target, LAYOUTS[i % 3]), target);
    }
  });

  test('at the largest size', () => {
    expectSound(delve('vast', 1000, LAYOUTS[2]), 1000);
  });

  test('in every built-in theme, and fits the data model', () => {
    for (const { name, targetAreas } of allThemes(startDraft({ seed: '' }).tables)) {
      const result = delve(name, undefined, undefined, name);
      expectSound(result, targetAreas);
      expect(Campaign.safeParse(result.campaign).error).toBeUndefined();
    }
  });

  const corridors = only('Corridor or Chamber', 'Corridor');
  test.each(
    Object.entries({
      'only corridors': corridors,
      'only dead ends': corridors + only('Corridors', 'Dead end'),
      'only junctions': corridors + only('Corridors', 'Junction'),
      'only traps': corridors + only('Corridors', 'Trap') + about('Layout: caves'),
      'only stairs': corridors + only('Corridors', 'Special') + only('Corridor Specials', 'Stairs'),
      'endless corridors': corridors + only('Corridor Lengths', '9000 feet'),
      'no monsters': only('Contents', 'Empty'),
      'only monsters': only('Contents', 'Monster') + only('Encounters', 'ogre'),
      'no exits': about('Exits: 0'),
      'caves without exits': about('Exits: 0\n- Layout: caves'),
      'eight exits': about('Exits: 8'),
      'only secret doors': only('Doors', 'Secret'),
      'only locked doors': only('Doors', 'Locked'),
      'only huge chasms': only('Chamber Sizes', 'Huge') + only('Chamber Shapes', 'Chasm'),
      'only small round rooms': only('Chamber Sizes', 'Small') + only('Chamber Shapes', 'Round'),
    }),
  )('with %s', (name, sections) => {
    for (const target of [1, 2, 3, 5, 8, 13, 21, 60]) expectSound(delve(name + target, target, mine(sections)), target);
  });

  test('after every step, with exits taken in any order', () => {
    for (const [i, seed] of seeds(12).entries()) {
      const { draft, making, commission } = begin(seed, LAYOUTS[i % 3]);
      const state = startDelve(making, commission, 24);
      const stream = new Stream(seed);
      while (state.leads.length > 0) {
        const plans = state.floors.map(({ plan }) => plan);
        expect(planFaults(plans)).toEqual([]);
        const unexplored = plans.flatMap(({ doors, stairs }) => [...doors, ...stairs]).filter(({ to }) => to === null);
        expect(unexplored).toHaveLength(state.leads.length);
        stepDelve(state, stream.pick(state.leads));
      }
      expectSound(resultOf(draft, finishDelve(state)), 24);
    }
  });
});

test.each([
  ['a list of encounters', mine('## Encounters\n\n- giant rat\n- goblin\n- moon calf\n- ogre')],
  ['a blank form', tablesOf(themeForm('Mine'))],
])('%s is enough of a theme, planned or delved', (_, tables) => {
  expectSound(delve('bare', 24, tables), 24);
  const { draft, making, commission } = begin('bare', tables);
  const { areas, dungeon } = resultOf(draft, stockDungeon(making, digFor(making, commission.theme, 24, 1), commission));
  expect(areas.filter(({ boss }) => boss)).toHaveLength(1);
  expect(sum(areas.map(({ treasureGp }) => treasureGp))).toBe(dungeon.budgetGp);
});

test('the same seed gives the same bytes, and another seed does not', () => {
  const bytes = (seed) => JSON.stringify(delve(seed, 24, LAYOUTS[2]).plans);
  expect(JSON.stringify(delve('one', 24).campaign)).toBe(JSON.stringify(delve('one', 24).campaign));
  expect(bytes('one')).not.toBe(bytes('two'));
});

test('a row that cannot be acted on is refused with its line, as is an impossible target', () => {
  expect(() => delve('bad', 1, mine(only('Corridors', 'Spiral')))).toThrow(/^mine\.md:5: .*Start the row with/);
  for (const target of [0, 2.5, 1001]) expect(() => delve('bad', target)).toThrow(/areas/);
});

describe('the dice of many delves', () => {
  // Large enough that the boss is all but never forced.
  const many = seeds(150).map((seed) => delve(seed, 36));
  const expectNear = (count, trials, chance) =>
    expect(Math.abs(count - trials * chance)).toBeLessThanOrEqual(4 * Math.sqrt(trials * chance * (1 - chance)));

  test.each([
    'Corridor or Chamber',
    'Corridors',
    'Corridor Lengths',
    'Chamber Sizes',
    'Chamber Shapes',
    'Contents',
    'Doors',
  ])('match the odds of %s', (section) => {
    const { table, dice } = startDraft({ seed: '' }).tables.get(`Default: ${section}`);
    const rolls = many
      .flatMap(({ campaign, dungeon, areas }) => rollsOn(campaign, [dungeon, ...areas], table.name))
      .filter(({ manner }) => manner === 'rolled');
    expect(rolls.length).toBeGreaterThan(1000);
    for (const { min, max } of table.rows)
      expectNear(rolls.filter((roll) => roll.min === min).length, rolls.length, (max - min + 1) / dice.high);
  });

  test('are what the map shows', () => {
    for (const { campaign, areas, plans } of many) {
      const shapes = new Map(plans.flatMap(({ spaces }) => spaces.map(({ area, shape }) => [area, shape])));
      const last = (area, section) => rollsOn(campaign, [area], `Default: ${section}`).at(-1).text.toLowerCase();
      const chambers = areas.filter(({ id }) => shapes.get(id) !== 'passage');
      expect(chambers.map((area) => [last(area, 'Chamber Shapes'), last(area, 'Contents').split(' ')[0]])).toEqual(
        chambers.map(({ id, contents }) => [shapes.get(id), contents]),
      );
    }
  });

  test('drop the minus from the exits of the first four chambers', () => {
    const { campaign, areas } = many[0];
    const dice = areas
      .flatMap(({ rolls }) => rolls.filter(([field, key]) => field === 'exits' && campaign.rows[key].table === ''))
      .map(([, key]) => campaign.rows[key].dice);
    expect(dice.slice(0, 6)).toEqual(['1d4', '1d4', '1d4', '1d4', '1d4-1', '1d4-1']);
  });

  test('add 1 for each earlier encounter until the boss, and nothing after', () => {
    for (const { campaign, areas } of many) {
      const monsters = areas.filter(({ contents }) => contents === 'monster');
      const boss = monsters.findIndex((area) => area.boss);
      const bonuses = monsters.map((area, i) => rollsOn(campaign, [area], 'Default: Encounters')[0]?.modifier ?? i);
      expect(bonuses).toEqual(monsters.map((_, i) => (i <= boss ? i : 0)));
    }
  });

  test('meet the boss as often as the odds say', () => {
    const { tables } = startDraft({ seed: '' });
    const metAt = many.map(({ areas }) =>
      areas.filter(({ contents }) => contents === 'monster').findIndex(({ boss }) => boss),
    );
    bossOdds(tables, themeNamed(tables, 'Default')).forEach((chance, i) =>
      expectNear(metAt.filter((at) => at <= i).length, many.length, probability(chance)),
    );
  });

  test('give out shares smallest first, and the most to the boss', () => {
    for (const { areas } of many) {
      const shares = areas
        .filter(({ boss, treasureGp }) => !boss && treasureGp > 0)
        .map(({ treasureGp }) => treasureGp);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(areas.find(({ boss }) => boss).treasureGp).toBeGreaterThan(shares.at(-1));
    }
  });

  test('make loops, keyed corridors and lower floors', () => {
    const links = sum(
      many.flatMap(({ plans }) =>
        plans.map(({ doors, spaces }) => doors.filter(({ to }) => typeof to === 'number').length - spaces.length + 1),
      ),
    );
    expect(links / many.length).toBeGreaterThan(36 / 8);
    expect(many.filter(({ plans }) => plans.length > 1).length).toBeGreaterThan(30);
    expect(
      many.filter(({ plans }) => plans[0].spaces.some(({ area, shape }) => area && shape === 'passage')).length,
    ).toBeGreaterThan(75);
  });
});
