import { describe, expect, test } from 'vitest';
import { misfits } from '../../scripts/checks/odds.ts';
import { castleFacts } from '../region/lone-castle.ts';

const roll = (count, options = {}) =>
  castleFacts({ seed: JSON.stringify(options), ...options })
    .take(count)
    .toArray();
const expectOdds = (castles, of, percents) => expect(misfits(castles.map(of), percents)).toEqual([]);
const expectChance = (castles, holds, percent) => {
  const clamped = Math.max(0, Math.min(100, percent));
  expectOdds(castles, (castle) => Boolean(holds(castle)), { true: clamped, false: 100 - clamped });
};
const even = (low, high) =>
  Object.fromEntries(Array.from({ length: high - low + 1 }, (_, i) => [low + i, 100 / (high - low + 1)]));

// Moat, wooden, walls, towers, gatehouse, tunnels; none, hamlet, village, town, city; independent, allies, under, over.
const SOURCE = {
  A: [5, 40, [1, 1], [0, 0], null, 5, [10, 80, 10, 0, 0], [10, 20, 80, 5]],
  B: [5, 30, [1, 1], [1, 1], 10, 5, [5, 80, 15, 0, 0], [10, 20, 80, 5]],
  C: [100, 20, [1, 1], [0, 0], 10, 3, [5, 80, 15, 0, 0], [10, 20, 80, 5]],
  D: [15, 10, [1, 1], [0, 0], 15, 10, [0, 60, 40, 0, 0], [15, 25, 65, 15]],
  E: [20, null, [1, 1], [2, 5], 30, 15, [0, 50, 50, 0, 0], [20, 30, 50, 30]],
  F: [25, null, [1, 1], [3, 6], 55, 20, [0, 30, 60, 10, 0], [25, 35, 35, 45]],
  G: [35, null, [2, 5], [4, 7], 100, 30, [0, 10, 70, 20, 0], [30, 20, 20, 60]],
  H: [40, null, [1, 1], [3, 6], 80, 30, [0, 0, 75, 20, 5], [30, 20, 20, 60]],
  I: [45, null, [3, 6], [5, 8], 100, 40, [0, 0, 70, 20, 10], [35, 10, 10, 75]],
};
const KINDS = ['none', 'hamlet', 'village', 'town', 'city'];
const kindOf = ({ settlement }) => settlement?.kind ?? 'none';

/** The odds of each settlement when the d100 is modified and clamped. */
function settlementOdds(shares, modifier) {
  const faces = KINDS.flatMap((kind, i) => Array.from({ length: shares[i] }, () => kind));
  const odds = {};
  for (let face = 0; face < 100; face++) {
    const kind = faces[Math.max(0, Math.min(99, face + modifier))];
    odds[kind] = (odds[kind] ?? 0) + 1;
  }
  return odds;
}

test('20,000 castles have the right types, inhabitants and masters', () => {
  const castles = roll(20_000);
  expectOdds(castles, ({ defences }) => defences.type, { A: 10, B: 15, C: 10, D: 10, E: 20, F: 15, G: 8, H: 7, I: 5 });
  for (const [size, [deserted, monster, humans, character]] of Object.entries({
    Small: [45, 15, 10, 30],
    Medium: [30, 20, 15, 35],
    Large: [15, 25, 20, 40],
  })) {
    expectOdds(
      castles.filter((castle) => castle.size === size),
      ({ inhabitants }) => inhabitants,
      { deserted, monster, humans, character },
    );
  }
  expect(
    castles.every(
      ({ master, position, inhabitants }) => !master === (inhabitants !== 'character') && !position === !master,
    ),
  ).toBe(true);
  const masters = castles.flatMap(({ master }) => master?.classes ?? []);
  expectOdds(masters, (master) => master.class, {
    Cavalier: 15,
    Paladin: 5,
    Cleric: 15,
    Druid: 2,
    Fighter: 28,
    Barbarian: 5,
    Ranger: 2,
    'Magic-user': 8,
    Illusionist: 5,
    Thief: 5,
    'Thief-Acrobat': 3,
    Assassin: 4,
    Monk: 2,
    Bard: 1,
  });
  for (const [name, low, high] of [
    ['Fighter', 9, 12],
    ['Thief', 10, 14],
    ['Barbarian', 8, 13],
    ['Magic-user', 11, 14],
    ['Assassin', 14, 14],
    ['Bard', 23, 23],
  ]) {
    expectOdds(
      masters.filter((master) => master.class === name),
      ({ level }) => level,
      even(low, high),
    );
  }
  // The settlement of a castle that no character rules has a fate of its own.
  const hamlets = castles.filter(({ master, settlement }) => !master && settlement?.kind === 'hamlet');
  expectOdds(hamlets, ({ settlement }) => settlement.fate, { deserted: 45, monster: 15, undefined: 40 });
});

test('eastern masters may have two classes, and a samurai is always noble', () => {
  const masters = roll(5000, { setting: 'eastern', inhabitants: 'character' }).map(({ master }) => master);
  expectOdds(masters, ({ classes }) => classes.map((each) => each.class).join('/'), {
    Bushi: 30,
    Kensai: 10,
    Monk: 10,
    'Ninja/Bushi': 5,
    'Ninja/Sohei': 5,
    Samurai: 20,
    Shukenja: 10,
    Sohei: 10,
  });
  expect(
    masters.filter(({ classes }) => classes[0].class === 'Samurai').every(({ rank }) => rank.startsWith('noble')),
  ).toBe(true);
});

test('social rank goes by class, level and the size of the castle', () => {
  const ranks = (type, name, level) =>
    new Set(
      roll(1500, { type, inhabitants: 'character' }).flatMap(
        ({
          master: {
            classes: [first],
            rank,
          },
        }) => (first.class === name && first.level === level ? [rank] : []),
      ),
    );
  expect(ranks('A', 'Fighter', 9)).toEqual(new Set(['upper middle class']));
  expect(ranks('E', 'Magic-user', 13)).toEqual(new Set(['middle upper class']));
  expect(ranks('E', 'Magic-user', 14)).toEqual(new Set(['upper upper class']));
  expect(ranks('I', 'Cleric', 10)).toEqual(new Set(['upper upper class']));
});

describe.each(Object.entries(SOURCE))(
  'type %s',
  (type, [moat, wooden, walls, towers, gatehouse, tunnels, shares, politics]) => {
    test.each([
      ['plains', false, 0, 0, 0, 0],
      ['forest', true, 10, 10, 0, 10],
      ['swamp', true, 10, 0, -20, -10],
      ['swamp', false, 10, 0, -20, -20],
      ['desert', true, -200, 0, 0, -5],
      ['mountains', false, -200, -10, 0, -15],
    ])('has its odds on %s, coast %s', (land, coast, moatBy, woodenBy, tunnelsBy, settlementBy) => {
      const castles = roll(1200, { type, land, coast });
      expectChance(castles, ({ defences }) => defences.moat, moat + moatBy);
      expectChance(castles, ({ defences }) => defences.wooden, wooden === null ? 0 : wooden + woodenBy);
      expectChance(castles, ({ defences }) => defences.gatehouse, gatehouse ?? 0);
      expectChance(castles, ({ defences }) => defences.tunnelLevels, tunnels + tunnelsBy);
      expectOdds(castles, ({ defences }) => defences.towers.length, even(...walls));
      expectOdds(castles, ({ defences }) => defences.towers.at(-1), even(...towers));
      expectOdds(castles, kindOf, settlementOdds(shares, settlementBy));
    });

    test('finds its political position by starting again until one holds', () => {
      const positions = roll(4000, { type, inhabitants: 'character' }).map(({ position }) => position);
      const [alone, ...ties] = politics.map((percent) => percent / 100);
      const ends = 1 - (1 - alone) * ties.reduce((none, tie) => none * (1 - tie), 1);
      expectChance(positions, ({ independent }) => independent, (100 * alone) / ends);
      [
        ({ allyTypes }) => allyTypes.length,
        ({ liegeType }) => liegeType,
        ({ vassalTypes }) => vassalTypes.length,
      ].forEach((holds, i) => expectChance(positions, holds, (100 * (1 - alone) * ties[i]) / ends));
      expectOdds(
        positions.filter(({ allyTypes }) => allyTypes.length),
        ({ allyTypes }) => allyTypes.length,
        even(1, 4),
      );
      expectOdds(
        positions.filter(({ vassalTypes }) => vassalTypes.length),
        ({ vassalTypes }) => vassalTypes.length,
        even(2, 5),
      );
      const lieges = {};
      for (const steps of [1, 2, 3, 4]) {
        const liege = 'ABCDEFGHI'[Math.min(8, 'ABCDEFGHI'.indexOf(type) + steps)];
        lieges[liege] = (lieges[liege] ?? 0) + 25;
      }
      expectOdds(
        positions.filter(({ liegeType }) => liegeType),
        ({ liegeType }) => liegeType,
        lieges,
      );
    });
  },
);

test('cities can be rolled again', () => {
  expect(roll(500, { type: 'I', noCities: true }).map(kindOf)).not.toContain('city');
});
