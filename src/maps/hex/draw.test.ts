import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { COVERS, TERRAINS } from '../../hex/terrain.ts';
import { drawRegion } from './draw.ts';
import { sketch } from './fixtures/sketch.ts';

const STYLES = ['colour', 'ink', 'overlay'];
const COUNTRY = ['~~.ffhm', '~..ffhm', '~...hhm', '~~....h'];
const lord = (id, hex, more) => ({
  kind: 'castle',
  id,
  hex,
  name: id,
  type: 'E',
  inhabitants: 'character',
  liege: null,
  allies: [],
  ...more,
});
const THINGS = [
  { kind: 'path', id: 'way', class: 'road', hexes: ['0302', '0402', '0503', '0603'] },
  { kind: 'river', name: 'Wend', hexes: ['0602', '0503', '0403', '0304'], beyond: 4 },
  { kind: 'tract', name: 'Holt', terrain: 'forest', hexes: ['0401', '0501', '0402', '0502'] },
  lord('Overby', '0302', { allies: ['Friendly'] }),
  lord('Underby', '0603', { liege: 'Overby' }),
  lord('Friendly', '0504', { allies: ['Overby'], liege: 'Faraway' }),
  lord('Faraway', null),
];
const MARCH = sketch(COUNTRY, THINGS, { base: '0302' });

const descendants = (node) =>
  (node.children ?? []).flatMap((child) => (child.name ? [child, ...descendants(child)] : []));
const elementsOf = ({ svg }) => descendants(parseXml(svg));
const textsOf = (picture) => elementsOf(picture).flatMap(({ name, text }) => (name === 'text' ? [text] : []));

/** Well-formed, with no number gone wrong, no id twice, and every reference leading somewhere. */
function expectSound(picture) {
  const elements = elementsOf(picture);
  const ids = elements.flatMap(({ attributes }) => attributes.id ?? []);
  const wanted = elements.flatMap(({ name, attributes }) => (name === 'a' ? [] : (attributes.href?.slice(1) ?? [])));
  expect(picture.svg).not.toMatch(/NaN|Infinity|undefined|null/);
  expect(new Set(ids).size).toBe(ids.length);
  expect(new Set(wanted).difference(new Set(ids))).toEqual(new Set());
  expect(elements[0].attributes.viewBox).toBe(`0 0 ${picture.width} ${picture.height}`);
}

describe.each(STYLES)('In the %s style', (style) => {
  test.each([
    ['one hex', ['.']],
    ['no land', ['~~', '~~']],
    ['no hexes', []],
    ['holes and stray hexes', ['.f~~  m', '. f~', 'hh ~ ~', '~.f~']],
  ])('a map with %s is sound', (_, rows) => {
    expectSound(drawRegion(sketch(rows), { style, fealty: true }));
  });

  test('lines of one hex, and lines over water, are sound', () => {
    const lines = [['0302'], ['0302', '0202', '0102'], ['0102', '0202'], ['0101', '0102']].flatMap((hexes) => [
      { kind: 'path', class: 'trail', name: 'Way', hexes },
      { kind: 'river', name: 'Brook', hexes },
      { kind: 'river', name: 'Cleft', canyon: true, hexes, before: 0, beyond: 3 },
    ]);
    const stray = {
      kind: 'crossing',
      name: 'Span',
      hex: '0604',
      path: 'gone',
      river: 'gone',
      over: 'river',
      by: 'bridge',
    };
    expectSound(drawRegion(sketch(COUNTRY, [...lines, stray]), { style }));
  });

  test('two pictures with different prefixes share no id', () => {
    const [first, second] = ['one', 'two'].map((prefix) =>
      drawRegion(MARCH, { style, prefix, fealty: true, href: () => '#key' }),
    );
    const idsOf = (picture) => new Set(elementsOf(picture).flatMap(({ attributes }) => attributes.id ?? []));
    expectSound(first);
    expect(idsOf(first).intersection(idsOf(second)).size).toBe(0);
  });
});

test.each([
  { top: 'flat', shifted: 'even' },
  { top: 'flat', shifted: 'odd' },
  { top: 'pointy', shifted: 'even' },
  { top: 'pointy', shifted: 'odd' },
])('Every hex has its number on a $top, $shifted grid with negative coordinates', (grid) => {
  const lookup = sketch(COUNTRY, [], { grid, offset: -4 });
  expect(textsOf(drawRegion(lookup))).toEqual(expect.arrayContaining(Object.keys(lookup.campaign.hexes)));
});

test('Every terrain is sound under every cover', () => {
  for (const terrain of TERRAINS) {
    const pictures = [undefined, ...COVERS].map((cover) =>
      drawRegion(sketch(['.'], [], { hexes: { '0101': { terrain, cover } } })),
    );
    for (const picture of pictures) expectSound(picture);
  }
});

test('The legend lists what is on the map and nothing else', () => {
  const town = { kind: 'settlement', name: 'Wick', hex: '0101', size: 'town' };
  const trail = { kind: 'path', class: 'trail', hexes: ['0101', '0201'] };
  const words = textsOf(drawRegion(sketch(['.f'], [town, trail]))).filter((text) => !/^\d+$/.test(text));
  expect(words).toEqual(['Testmark', 'One hex is 6 miles', 'N', 'Trail', 'Town', 'Plains', 'Forest', 'Wick']);
});

test('Ink is pure black and white', () => {
  const { svg } = drawRegion(MARCH, { style: 'ink', fealty: true });
  const paints = new Set(svg.matchAll(/(?:fill|stroke)="([^"]*)"/g).map(([, paint]) => paint));
  expect(paints).toEqual(new Set(['none', '#000', '#fff']));
  expect(svg).not.toContain('opacity');
});

test('An overlay has the bounds of the hexes, and only the names of sites', () => {
  const picture = drawRegion(MARCH, { style: 'overlay' });
  const radius = 60 / Math.sqrt(3);
  expect(picture.width).toBeCloseTo(radius * (1.5 * 7 + 0.5), 0);
  expect(picture.height).toBe(60 * 4.5);
  expect(textsOf(picture).sort()).toEqual(['Friendly', 'Overby', 'Underby']);
});

test('Fealty is one group, which holds its own part of the legend', () => {
  const picture = drawRegion(MARCH, { fealty: true });
  const groups = elementsOf(picture).filter(({ attributes }) => attributes.class === 'fealty');
  const key = ['Realm', 'Allies', 'Vassal to liege'];
  expect(groups).toHaveLength(1);
  expect(descendants(groups[0]).flatMap(({ name, text }) => (name === 'text' ? [text] : []))).toEqual(key);
  expect(textsOf(picture).filter((text) => key.includes(text))).toEqual(key);
  expect(drawRegion(MARCH).svg).not.toContain('fealty');
});

test('A vassal shares its liege’s colour, and an ally does not', () => {
  const picture = drawRegion(MARCH, { style: 'overlay', fealty: true });
  const realms = elementsOf(picture).filter(
    ({ attributes }) => attributes['stroke-width'] === '2.4' && attributes['fill-opacity'],
  );
  expect(new Set(realms.map(({ attributes }) => attributes.fill)).size).toBe(2);
  expect(realms).toHaveLength(2);
});

test('Only the hexes that the key knows are links and targets', () => {
  const known = (start) => (hex) => (hex === '0302' ? start + hex : undefined);
  const elements = elementsOf(drawRegion(MARCH, { href: known('#key-'), anchor: known('map-') }));
  const links = elements.filter(({ name }) => name === 'a');
  expect(links.map(({ attributes, text }) => [attributes.href, text])).toEqual([['#key-0302', '0302 Overby']]);
  expect(links[0].children.at(-1).attributes.id).toBe('map-0302');
  expect(elements.find(({ name }) => name === 'style').text).toContain(':target');
  expect(drawRegion(MARCH).svg).not.toMatch(/<a |<style/);
});

test('Names stay text, whatever is in them', () => {
  const name = '<b>&"x\'';
  const things = [
    lord('a', '0302', { name }),
    { kind: 'tract', name, terrain: 'water', hexes: ['0101', '0102', '0103'] },
  ];
  const picture = drawRegion(sketch(COUNTRY, things, { name, hexes: { '0604': { label: name } } }), {
    href: () => name,
  });
  expect(textsOf(picture).filter((text) => text === name)).toHaveLength(4);
});

test('A hex’s own label is shown once when a site there has the same name', () => {
  const hexes = { '0302': { label: 'overby ' }, '0701': { label: 'The Horn' } };
  const texts = textsOf(drawRegion(sketch(COUNTRY, THINGS, { hexes }))).join(' ');
  expect(texts.match(/overby/gi)).toEqual(['Overby']);
  expect(texts).toContain('The Horn');
});
