import { expect, test } from 'vitest';
import { CASTLE_TYPES } from '../../campaign/vocabulary.ts';
import { distance, heading, sampled } from '../curves.ts';
import { sketch } from './fixtures/sketch.ts';
import { plantScenery } from './scenery.ts';
import { newSheet, outsideBy, sideMiddle } from './sheet.ts';
import { signFor } from './signs.ts';
import { survey } from './survey.ts';

const PLAIN = Array(7).fill('.......');
const column = (x, from, to) => Array.from({ length: to - from + 1 }, (_, i) => `0${x}0${from + i}`);
const road = (hexes, more) => ({ kind: 'path', class: 'road', hexes, ...more });
const river = (hexes, more) => ({ kind: 'river', hexes, ...more });

function surveyed(rows, things, extras) {
  const lookup = sketch(rows, things, extras);
  const sheet = newSheet(lookup.atlas, 'colour', 'test');
  return { sheet, cell: (hex) => lookup.atlas.byNumber.get(hex), ...survey(sheet, lookup) };
}

const pointsOf = ({ reaches }) =>
  sampled(
    reaches.map(({ curve }) => curve),
    1,
  );
const gapTo = (point, line) => Math.min(...line.map((other) => distance(point, other)));

test('A path runs on smoothly where its class changes, and a branch meets it exactly', () => {
  const paths = [road(column(3, 1, 3)), road(['0303', '0403', '0504'], { class: 'trail' }), road(['0302', '0202'])];
  const [first, second, branch] = surveyed(PLAIN, paths).roads.courses.map(({ whole }) => whole);
  const [arriving, leaving] = [first.at(-1), second[0]];
  expect(leaving[0]).toEqual(arriving[3]);
  expect(distance(heading(arriving[2], arriving[3]), heading(leaving[0], leaving[1]))).toBeCloseTo(0);
  expect(branch[0][0]).toEqual(first[1][0]);
});

test('A path runs out to the edge by its before and beyond', () => {
  const { roads, sheet, cell } = surveyed(PLAIN, [road(column(3, 1, 7), { before: 0, beyond: 3 })]);
  const { whole } = roads.courses[0];
  expect(whole[0][0]).toEqual(sideMiddle(sheet, cell('0301'), 0));
  expect(whole.at(-1)[3]).toEqual(sideMiddle(sheet, cell('0307'), 3));
});

test('Where two paths share a stretch, only the better is drawn', () => {
  const { roads } = surveyed(PLAIN, [road(column(3, 1, 4), { class: 'trail' }), road(column(3, 2, 4).reverse())]);
  expect(roads.courses.map(({ own }) => own.length)).toEqual([1, 2]);
});

test('A tributary ends exactly on its river, which widens downstream and stops at the shore', () => {
  const rows = [...PLAIN.slice(1), '~~~~~~~'];
  const { rivers, shores, cell } = surveyed(rows, [
    river(['0502', '0402', '0303']),
    river(column(3, 1, 6), { beyond: 3 }),
  ]);
  const [tributary, { reaches }] = rivers;
  const widths = reaches.map(({ width }) => width);
  expect(reaches.map(({ curve }) => curve[0])).toContainEqual(tributary.reaches.at(-1).curve[3]);
  expect(widths).toEqual(widths.toSorted((a, b) => a - b));
  expect(widths.at(-1)).toBeGreaterThan(widths[0] * 2);
  expect(reaches.at(-1).curve[3]).toEqual(shores.exit(cell('0306'), 3));
});

test('A road that follows a river leaves it in view', () => {
  const { rivers, roads } = surveyed(PLAIN, [river(column(4, 1, 7)), road(column(4, 1, 7), { class: 'highway' })]);
  const highway = sampled(roads.courses[0].whole, 1);
  const water = pointsOf(rivers[0]);
  expect(water.filter((point) => gapTo(point, highway) > 6).length / water.length).toBeGreaterThan(0.9);
});

test.each([
  ['straight over', ['0304', '0404', '0505'], []],
  ['beside a town', ['0304', '0404', '0505'], [{ kind: 'settlement', name: 'Wick', hex: '0404', size: 'town' }]],
  ['that turns back', ['0304', '0404', '0305'], []],
])('The bridge of a road %s stands on both the road and the river', (_, hexes, others) => {
  const bridge = {
    kind: 'crossing',
    name: 'Span',
    hex: '0404',
    path: 'way',
    river: 'flow',
    over: 'river',
    by: 'bridge',
  };
  const things = [river(column(4, 1, 7), { id: 'flow' }), road(hexes, { id: 'way' }), bridge, ...others];
  const { marks, rivers, roads } = surveyed(PLAIN, things);
  const { at } = marks.find(({ sign }) => sign === 'Bridge');
  expect(gapTo(at, pointsOf(rivers[0]))).toBeLessThan(2);
  expect(gapTo(at, sampled(roads.courses[0].whole, 1))).toBeLessThan(2);
});

test('A crossing with no river brings its own, within its hex, even beside a site', () => {
  const ford = { kind: 'crossing', name: 'Ford', hex: '0404', path: 'way', over: 'stream', by: 'obstacle' };
  const tomb = { kind: 'ruin', name: 'Howe', hex: '0404', type: 'tomb' };
  const { marks, sheet, cell } = surveyed(PLAIN, [road(column(4, 2, 6), { id: 'way' }), ford, tomb]);
  const stream = sampled(marks.find(({ site }) => site.kind === 'crossing').channel, 1);
  expect(stream.length).toBeGreaterThan(25);
  expect(Math.max(...stream.map((point) => outsideBy(sheet, cell('0404'), point)))).toBeLessThan(0);
});

test('A dungeon under a ruin shares its mark, and a castle off the map has none', () => {
  const things = [
    { kind: 'ruin', id: 'howe', name: 'Howe', hex: '0202', type: 'tomb' },
    { kind: 'dungeon', parent: 'howe', name: 'Under Howe', hex: '0202' },
    { kind: 'dungeon', name: 'Steps', hex: '0505', entrance: 'Step Pyramid' },
    { kind: 'dungeon', name: 'Well', hex: '0606', entrance: 'Dry Well' },
    { kind: 'castle', name: 'Faraway', hex: null, type: 'A' },
  ];
  const { marks } = surveyed(PLAIN, things, { base: '0101' });
  expect(marks.map(({ sign }) => sign)).toEqual(['Tomb', 'Step pyramid', 'Dungeon', 'Party’s base']);
});

test('Castles come in three sizes, whole or broken', () => {
  const signs = (inhabitants) => CASTLE_TYPES.map((type) => signFor({ kind: 'castle', type, inhabitants }));
  const thrice = (...names) => names.flatMap((name) => [name, name, name]);
  expect(signs('humans')).toEqual(thrice('Small castle', 'Castle', 'Large castle'));
  expect(signs('deserted')).toEqual(thrice('Deserted tower', 'Ruined castle', 'Deserted large castle'));
});

test('Trees keep off a road, and those far from it stand where they would without it', () => {
  const wood = Array(7).fill('fffffffff');
  const [bare, crossed] = [[], [road(column(2, 1, 7))]].map((things) => surveyed(wood, things));
  const [before, after] = [bare, crossed].map(({ sheet }) => plantScenery(sheet));
  const line = sampled(crossed.roads.courses[0].whole, 2);
  const nearest = (trees) =>
    Math.min(...trees.map(({ foot: [x, y], figure }) => gapTo([x, y - figure.height / 2], line)));
  const far = (trees) => trees.filter(({ foot }) => foot[0] > 330).map(({ foot }) => foot);
  expect(nearest(before)).toBeLessThan(2);
  expect(nearest(after)).toBeGreaterThan(5);
  expect(far(after)).toEqual(far(before));
});
