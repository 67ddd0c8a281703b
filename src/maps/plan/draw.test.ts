import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { Stream } from '../../dice/stream.ts';
import { layOutDungeon } from '../../dungeon/layout/dungeon.ts';
import { furnish } from '../../plan/furnish.ts';
import { DOOR_KINDS, PROP_KINDS } from '../../plan/vocabulary.ts';
import { drawPlan } from './draw.ts';
import { edgesOf } from './walls.ts';

const LEAF = [
  [1, 0],
  [2, 0],
];
const cell = (parts = {}) => ({
  ground: 'rock',
  feetPerSquare: 10,
  spaces: [
    {
      area: 'a',
      shape: 'rectangle',
      outline: [
        [0, 0],
        [4, 0],
        [4, 4],
        [0, 4],
      ],
      anchor: [2, 2],
    },
  ],
  doors: [],
  stairs: [],
  props: [],
  ...parts,
});
const withDoor = (kind, to = 'outside') => cell({ doors: [{ kind, from: 0, to, leaf: LEAF }] });
const OPTIONS = { title: 'Cell', label: (area) => ({ a: '7', below: '12' })[area] };
const draw = (plan, options = {}) => drawPlan(plan, { ...OPTIONS, ...options }).svg;

const descendants = (node) =>
  (node.children ?? []).flatMap((child) => (child.name ? [child, ...descendants(child)] : []));
const elementsOf = (svg, name) => descendants(parseXml(svg)).filter((element) => !name || element.name === name);
const wordsOf = (svg) => elementsOf(svg, 'text').map(({ text }) => text);
const idsOf = (svg) => elementsOf(svg).flatMap(({ attributes }) => attributes.id ?? []);

function dungeon(seed, style) {
  const stream = new Stream('draw', seed);
  const { floors, areas } = layOutDungeon(stream, { areas: 30, levels: 1, style });
  const wanted = new Map(
    areas.map((area) => [area, [{ kind: stream.pick(PROP_KINDS), count: 2 }, { kind: stream.pick(PROP_KINDS) }]]),
  );
  return { plan: furnish(floors[0], wanted, stream), label: (area) => `${areas.indexOf(area) + 1}` };
}

test.each(['built', 'caves', 'mixed'])(
  'thirty %s areas make a small, whole and repeatable SVG with every number',
  (style) => {
    for (let seed = 0; seed < 3; seed++) {
      const { plan, label } = dungeon(seed, style);
      const svg = draw(plan, { label, href: (area) => `#${area}` });
      expect(svg.length).toBeLessThan(170_000);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      expect(wordsOf(svg)).toEqual(expect.arrayContaining(Array.from({ length: 30 }, (_, i) => `${i + 1}`)));
      const used = [...svg.matchAll(/(?:<use href="|url\()#([\w-]+)/g)].map(([, id]) => id);
      expect(idsOf(svg)).toEqual(expect.arrayContaining([...new Set(used)]));
      expect(draw(structuredClone(plan), { label, href: (area) => `#${area}` })).toBe(svg);
    }
  },
);

test('every kind of door and prop has a symbol of its own', () => {
  const plans = [
    ...DOOR_KINDS.map((kind) => withDoor(kind)),
    ...PROP_KINDS.map((kind) => cell({ props: [{ kind, space: 0, at: [1, 1] }] })),
  ];
  const symbols = plans.map((plan) => /<defs>.*<\/defs>/.exec(draw(plan, { prefix: 'p' }))[0]);
  expect(new Set(symbols).size).toBe(plans.length);
});

test('a wall is broken by a door, but not by a secret one', () => {
  const wallLength = (plan) =>
    edgesOf(plan)[0]
      .walls.flatMap((wall) => wall.slice(1).map(([x, y], i) => Math.hypot(x - wall[i][0], y - wall[i][1])))
      .reduce((a, b) => a + b);
  expect([cell(), withDoor('arch'), withDoor('secret')].map(wallLength)).toEqual([1600, 1500, 1600]);
});

test('the legend explains only what is on the map', () => {
  const extras = (plan) => wordsOf(draw(plan)).filter((word) => !wordsOf(draw(cell())).includes(word));
  expect(extras(withDoor('locked'))).toEqual(['locked door', 'way in']);
  expect(extras(withDoor('open', null))).toEqual(['unexplored']);
});

test('a stair says where it leads, and links there', () => {
  const plan = cell({ stairs: [{ space: 0, at: [0.5, 0.5], heading: [0, -1], way: 'down', to: 'below' }] });
  const [link] = elementsOf(draw(plan, { href: (area) => `#key-${area}` }), 'a');
  expect([link.attributes.href, link.text]).toEqual(['#key-below', 'to 12']);
  expect(wordsOf(draw(plan, { label: () => undefined })).join()).not.toMatch(/to |7/);
});

test('a room links to its entry and can be linked to, but only when asked', () => {
  const [link] = elementsOf(draw(cell(), { href: () => '#entry', anchor: () => 'room' }), 'a');
  expect([link.attributes.href, link.children[0].attributes.id]).toEqual(['#entry', 'room']);
  expect(draw(cell())).not.toMatch(/<a |<style/);
});

test('different pictures share no id, with or without a prefix', () => {
  const pictures = [
    draw(withDoor('door')),
    draw(withDoor('stuck')),
    draw(withDoor('door'), { style: 'blue' }),
    draw(withDoor('door'), { prefix: 'p1' }),
  ];
  const ids = pictures.flatMap(idsOf);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each([4, 25, 60, 300])('the scale bar fits its corner of a map %d squares wide', (width) => {
  const outline = [
    [0, 0],
    [width, 0],
    [width, 4],
    [0, 4],
  ];
  const { svg, width: pageWidth } = drawPlan(cell({ spaces: [{ shape: 'passage', outline }] }), OPTIONS);
  const feet = Number(/>(\d+) ft</.exec(svg)[1]);
  expect(((feet / 10) * 28) / pageWidth).toBeGreaterThan(0.04);
  expect(((feet / 10) * 28) / pageWidth).toBeLessThan(0.17);
});

test('the blue style has no hatching', () => {
  expect(elementsOf(draw(cell()), 'pattern')).toHaveLength(1);
  expect(elementsOf(draw(cell(), { style: 'blue' }), 'pattern')).toHaveLength(0);
});

test('titles and labels stay text, and an endless title is cut short', () => {
  const hostile = '<b>"Rats" & co';
  expect(
    wordsOf(draw(cell(), { title: hostile, label: () => hostile })).filter((word) => word === hostile),
  ).toHaveLength(3);
  expect(wordsOf(draw(cell(), { title: 'Long '.repeat(200) }))[0]).toMatch(/^.{40,100}…$/);
});

test('a floor with nothing on it is still a picture of its stated size', () => {
  const { svg, width, height } = drawPlan(cell({ spaces: [] }), OPTIONS);
  expect(elementsOf(svg, 'svg')[0].attributes.viewBox).toBe(`0 0 ${width} ${height}`);
  expect(svg).not.toMatch(/NaN|Infinity/);
});
