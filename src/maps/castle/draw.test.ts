import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { CASTLE_TYPES } from '../../campaign/vocabulary.ts';
import { layOutCastle } from '../../castle/plan/castle.ts';
import { sampleDefences } from '../../castle/plan/samples.ts';
import { Stream } from '../../dice/stream.ts';
import { centreOf, boxAround, contains } from '../../plan/geometry.ts';
import { TERRAINS } from '../../hex/terrain.ts';
import { drawn } from '../plan/pen.ts';
import { WASHES } from './brush.ts';
import { drawCastle } from './draw.ts';
import { shoreOf } from './shore.ts';

function castle(type, seed, fixed = {}, ruined = false, country) {
  const stream = new Stream(type, seed);
  const layout = layOutCastle(
    stream,
    { ...sampleDefences(stream, type), ...fixed },
    { ruined, eastern: false, country },
  );
  const label = (area) => `${layout.areas.indexOf(area) + 1}`;
  return {
    ...layout,
    label,
    draw: (floor = 0, more = {}) => drawCastle(layout.floors[floor], { title: 'Keep', label, ...more }).svg,
  };
}

const all = (svg, pattern) => Array.from(svg.matchAll(pattern), (match) => match[1]);

test.each(CASTLE_TYPES)('every floor of type %s is plain, well-formed SVG that shows each of its numbers', (type) => {
  for (let seed = 0; seed < 4; seed++) {
    const { floors, label, draw } = castle(type, seed, {}, seed % 2 === 1);
    floors.forEach(({ spaces }, floor) => {
      const svg = draw(floor, { prefix: 'here', style: seed === 2 ? 'blue' : 'hatched' });
      expect(parseXml(svg).root.name).toBe('svg');
      expect(svg).not.toMatch(/NaN|undefined|Infinity|<filter/);
      const ids = all(svg, / id="([^"]+)"/g);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids.filter((id) => !id.startsWith('here'))).toEqual([]);
      expect(ids).toEqual(expect.arrayContaining([...new Set(all(svg, /(?:href="|url\()#([^")]+)/g))]));
      expect(all(svg, />(\d+)<\/text>/g)).toEqual(
        expect.arrayContaining(spaces.flatMap(({ area }) => (area ? label(area) : []))),
      );
    });
  }
});

test('the largest fortress stays under 200 kB, whole or ruined', () => {
  const moat = { bridge: 'drawbridge', widthFeet: 60, depthFeet: 10 };
  for (let seed = 0; seed < 8; seed++) {
    const fixed = { towers: [8, 5, 8, 7, 8, 8], moat: seed < 4 ? moat : null, solid: false };
    expect(castle('I', seed, fixed, seed % 2 === 1).draw().length).toBeLessThan(200_000);
  }
});

test('the legend explains what the castle has, and nothing that it lacks', () => {
  const captions = (svg) => all(svg, />([a-z -]+)<\/text>/g);
  const moat = { bridge: 'bridge', widthFeet: 20, depthFeet: 10 };
  const stone = captions(castle('B', 1, { wooden: false, moat, solid: false }).draw());
  const timber = captions(castle('A', 1, { wooden: true, moat: null }).draw());
  expect(stone).toEqual(expect.arrayContaining(['moat', 'wall-walk', 'arrow slit', 'ballista', 'oil cauldron']));
  expect(timber).toEqual(expect.arrayContaining(['slope', 'palisade', 'catapult']));
  expect(timber.filter((caption) => ['moat', 'wall-walk', 'arrow slit', 'ballista'].includes(caption))).toEqual([]);
});

test('the blue style uses none of the other’s washes', () => {
  const svg = castle('F', 1).draw(0, { style: 'blue' });
  expect(Object.values(WASHES.hatched).filter((colour) => svg.includes(colour))).toEqual([]);
});

test('a picture depends only on its plan, and keeps a title as text', () => {
  const { floors, label, draw } = castle('E', 3, {}, true);
  expect(drawCastle(JSON.parse(JSON.stringify(floors[0])), { title: 'Keep', label }).svg).toBe(draw());
  expect(draw(0, { title: '<b>Rook & Keep' })).toContain('&lt;b&gt;Rook &amp; Keep');
});

test('rooms link to their entries in the key', () => {
  const { areas, draw } = castle('C', 1);
  expect(draw(0, { href: (area) => `#key-${area}` })).toContain(`<a href="#key-${areas[0]}"`);
});

test('each land has its own picture, and even a fortress by the sea stays under 200 kB', () => {
  const pictures = TERRAINS.map((land) => castle('I', 1, {}, false, { land, sea: [1, 0] }).draw(0, { prefix: 'p' }));
  expect(new Set(pictures).size).toBe(TERRAINS.length);
  for (const svg of pictures) {
    expect(svg).toContain('>open water<');
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    expect(svg.length).toBeLessThan(200_000);
  }
  expect(castle('F', 1, {}, false, { land: 'desert' }).draw()).not.toContain('open water');
});

test.each(CASTLE_TYPES)(
  'the sea lies on its own side of type %s, and covers neither the walls nor the road',
  (type) => {
    for (const [seed, sea] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].entries()) {
      const [plan] = castle(type, seed, {}, false, { land: 'plains', sea }).floors;
      const points = (works) => works.flatMap(({ outline }) => outline);
      const built = points(plan.works.filter(({ kind }) => kind !== 'road'));
      const shore = shoreOf(plan, built.map(drawn), boxAround(built));
      const dry = (at) => contains(shore, drawn(at));
      expect(built.filter((at) => !dry(at))).toEqual([]);
      const [x, y] = centreOf(boxAround(built));
      expect([dry([x + 70 * sea[0], y + 70 * sea[1]]), dry([x - 40 * sea[0], y - 40 * sea[1]])]).toEqual([false, true]);
      expect(points(plan.works.filter(({ kind }) => kind === 'road')).filter((at) => !dry(at))).toEqual([]);
    }
  },
);
