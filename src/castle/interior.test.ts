import { expect, test } from 'vitest';
import { Lookup } from '../campaign/lookup.ts';
import { htmlFiles } from '../export/html.ts';
import { contains } from '../plan/geometry.ts';
import { generateCastle } from '../region/lone-castle.ts';

const castleOf = (seed, more) => new Lookup(generateCastle({ seed: `${seed}`, inhabitants: 'character', ...more }));
const groundOf = (lookup) => lookup.all('floor').find(({ plan }) => plan.ground === 'land').plan;
const castles = Array.from({ length: 24 }, (_, seed) => castleOf(seed, { type: 'EFGH'[seed % 4] }));

test('the ground floor has the castle’s own land, and a sea only on a coast', () => {
  expect(groundOf(castleOf(1, { land: 'desert' })).country).toEqual({ land: 'desert' });
  expect(Math.hypot(...groundOf(castleOf(1, { land: 'swamp', coast: true })).country.sea)).toBe(1);
});

test('nothing that the key mentions stands on a ward’s road', () => {
  for (const { props, spaces, works } of castles.map(groundOf)) {
    const roads = works.filter(({ kind }) => kind === 'road');
    const inWards = props.filter(({ keyed, space }) => keyed && spaces[space].shape === 'yard');
    expect(inWards.filter(({ at }) => roads.some(({ outline }) => contains(outline, at)))).toEqual([]);
  }
});

test('only a chapel has an apse', () => {
  const roles = castles.flatMap((lookup) =>
    lookup
      .all('floor')
      .filter(({ plan }) => plan.ground !== 'rock')
      .flatMap(({ plan }) => plan.spaces.filter(({ shape }) => shape === 'apsed'))
      .map(({ area }) => lookup.get(area).role),
  );
  expect(new Set(roles)).toEqual(new Set(['chapel']));
});

test('the key tells of unnumbered towers exactly when the plan has some', () => {
  const facts = castles.slice(0, 8).map((lookup) => {
    const { towers } = lookup.get(lookup.campaign.root);
    const html = htmlFiles(lookup).get('book.html');
    const rooms = lookup.all('area').filter(({ role }) => role?.endsWith(' tower')).length;
    const gates = Number(/Over the gate.*?(\d+) of those/.exec(html)?.[1] ?? 0);
    return [html.includes('Unnumbered towers'), towers.reduce((sum, count) => sum + count) > rooms + gates];
  });
  expect(new Set(facts.map(String))).toEqual(new Set(['true,true', 'false,false']));
});
