import { expect, test } from 'vitest';
import { campaignFaults } from '../../scripts/checks/campaign.ts';
import { Lookup } from '../campaign/lookup.ts';
import { castleFacts, generateCastle } from './lone-castle.ts';

const castles = (count, options) =>
  Array.from({ length: count }, (_, i) => new Lookup(generateCastle({ seed: `castle ${i}`, ...options })));

test.each(['deserted', 'monster', 'humans', 'character'])(
  'every type of %s castle is sound, and so is its book',
  (inhabitants) => {
    for (const type of 'ABCDEFGHI') {
      for (const { campaign } of castles(4, { type, inhabitants, setting: type < 'E' ? 'eastern' : 'western' })) {
        expect(campaignFaults(campaign, { book: true })).toEqual([]);
      }
    }
  },
);

test('the brief facts of a seed are those of its whole castle', () => {
  for (const { campaign, root } of castles(10)) {
    const { defences, inhabitants } = castleFacts({ seed: campaign.seed }).next().value;
    expect(root).toMatchObject({ ...defences, inhabitants });
  }
});

test("a lord's rooms hold the whole garrison and court, and one treasury", () => {
  for (const lookup of castles(20, { inhabitants: 'character' })) {
    const areas = lookup.all('area');
    const posted = Map.groupBy(
      areas.flatMap((area) => area.posted ?? []),
      ({ who }) => who,
    );
    for (const member of lookup.children(lookup.root.id, 'person', 'monsters')) {
      expect(posted.get(member.id).reduce((sum, { count }) => sum + count, 0)).toBe(member.count ?? 1);
    }
    expect(areas.filter(({ treasureGp }) => treasureGp > 0)).toHaveLength(1);
    expect(areas.filter(({ contents }) => contents === 'monster').length).toBeLessThanOrEqual(1);
    expect(lookup.get(lookup.root.master).stats.hitDice).toMatch(/^\d+$/);
  }
});

test('tunnels have the rolled levels of 6 to 12 areas, a concealed way out, and no way down from the lowest', () => {
  const dug = castles(60, { type: 'H' }).filter(({ root }) => root.tunnelLevels > 0);
  expect(dug.length).toBeGreaterThan(10);
  for (const lookup of dug) {
    const plans = lookup
      .all('floor')
      .map(({ plan }) => plan)
      .filter(({ ground }) => ground === 'rock');
    const sizes = plans.map(({ spaces }) => spaces.filter(({ area }) => area).length);
    expect(plans).toHaveLength(lookup.root.tunnelLevels);
    expect(sizes.filter((size) => size < 6 || size > 12)).toEqual([]);
    expect(plans.at(-1).stairs.map(({ way }) => way)).not.toContain('down');
    expect(
      new Set(
        plans
          .flatMap(({ doors }) => doors)
          .filter(({ to }) => to === 'outside')
          .map(({ kind }) => kind),
      ),
    ).toEqual(new Set(['concealed']));
  }
});

test('a deserted castle is breached, and stocked as a dungeon', () => {
  for (const lookup of castles(10, { inhabitants: 'deserted' })) {
    expect(lookup.all('floor')[0].plan.doors.map(({ kind }) => kind)).toContain('breach');
    expect(lookup.children(lookup.root.id, 'dungeon')[0].budgetGp).toBeGreaterThan(0);
  }
});
