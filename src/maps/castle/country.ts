import { distanceToRing } from '../../plan/distance.ts';
import { type Box, contains, unitCircle } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Terrain } from '../../hex/terrain.ts';
import { distance } from '../curves.ts';
import type { PlanStyle } from '../plan/draw.ts';
import { grainAt, path, through } from '../plan/pen.ts';
import { polar } from '../plan/symbol.ts';
import { type Canvas, closed, pen, sized, smoothed, stations, WASHES, type Washes } from './brush.ts';
import { wedge } from './earthworks.ts';
import { drawGrass, evergreen, scattered, tree } from './greenery.ts';
import { drawSea, shoreOf } from './shore.ts';

/** Draws one thing of the given radius. */
type Feature = (canvas: Canvas, at: Point, radius: number) => string;

/** An uneven ring about a point, `squat` times as deep as it is wide. */
const blot = (at: Point, radius: number, corners: number, squat = 1): Outline =>
  Array.from({ length: corners }, (_, i) => {
    const [east, south] = unitCircle((i + 0.5 * grainAt(...at, i + 20)) / corners);
    const reach = radius * (0.68 + 0.42 * grainAt(...at, i + 40));
    return [Math.round(at[0] + east * reach), Math.round(at[1] + south * reach * squat)];
  });

const pine: Feature = (canvas, at, radius) => evergreen(canvas, 'pine', at, radius);
const palm: Feature = (canvas, at, radius) => evergreen(canvas, 'palm', at, radius);

const reeds: Feature = ({ sheet }, at) =>
  sheet.stamp(
    'reeds',
    () => [
      ['fine', 'M-44 14h88M-26 28h52M0 14v-62M-13 14l-9-50M13 14l10-52M-25 14l-17-30M25 14l17-32'],
      ['bold', 'M0-48v14M23-38l-2 12'],
    ],
    at,
  );

const pool: Feature = (canvas, at, radius) => {
  const bank = blot(at, radius * 1.15, 9, 0.72);
  const [x, y] = at;
  return (
    path(smoothed(bank), `fill="${canvas.washes.water}" stroke="${canvas.sheet.palette.ink}" stroke-width="4"`) +
    path(`M${x - 40} ${y - 8}h60m-30 20h50`, pen(canvas.sheet.palette.floor, 5)) +
    reeds(canvas, bank[3]!, 0)
  );
};

/** Faceted, and dark on the side away from the north-west. */
const rock: Feature = ({ sheet, washes }, at, radius) => {
  const { ink } = sheet.palette;
  const variety = Math.floor(grainAt(...at, 1) * 5);
  const symbol = sheet.define(`rock ${variety}`, (id) => {
    const foot = blot([variety, 0], 100, 7);
    const peak: Point = [-20, -15];
    const body = path(closed(foot), `fill="${washes.rock}" stroke="${ink}" stroke-width="6" stroke-linejoin="round"`);
    const shade = path(closed([peak, foot[6]!, ...foot.slice(0, 3)]), `fill="${ink}" fill-opacity=".25"`);
    const ridges = path([0, 2, 4, 6].map((i) => through([peak, foot[i]!])).join(''), pen(ink, 3));
    return `<g id="${id}">${body}${shade}${ridges}</g>`;
  });
  return sized(symbol, at, radius);
};

const knoll: Feature = ({ sheet }, at, radius) => {
  const hachures = stations(blot(at, radius * 0.55, 10, 0.8), 24).map(({ at: top, along }, i) =>
    wedge(top, [along[1], -along[0]], radius * (i % 2 ? 0.28 : 0.5), 5),
  );
  return path(hachures.join(''), `fill="${sheet.palette.ink}" fill-opacity=".45"`);
};

/** A crescent of blown sand or snow. All face one way, as the wind does. */
const drift: Feature = ({ sheet }, [x, y], radius) => {
  const { ink } = sheet.palette;
  const at = (east: number, south: number): string =>
    `${Math.round(x + east * radius)} ${Math.round(y + south * radius)}`;
  const crest = `M${at(-1, 0.3)}C${at(-0.4, 0.2)} ${at(-0.1, -0.75)} ${at(1, 0.1)}`;
  return (
    path(`${crest}C${at(0.1, -0.15)} ${at(-0.2, 0.45)} ${at(-1, 0.3)}`, `fill="${ink}" fill-opacity=".14"`) +
    path(crest, pen(ink, 4, 'stroke-opacity=".6" stroke-linecap="round"'))
  );
};

/** Things of one kind: the share of places that have them, their least and greatest radius, and whether they huddle. */
type Spread = readonly [feature: Feature, share: number, least: number, most: number, huddled?: 'huddled'];

const COUNTRY: Record<Terrain, { wash: string; barren?: true; spreads: readonly Spread[] }> = {
  plains: { wash: WASHES.hatched.land, spreads: [[tree, 0.5, 65, 130, 'huddled']] },
  forest: {
    wash: '#dbe2c0',
    spreads: [
      [pine, 0.3, 80, 120],
      [tree, 1, 85, 150, 'huddled'],
      [tree, 0.8, 90, 150],
    ],
  },
  jungle: {
    wash: '#cfdfba',
    spreads: [
      [tree, 1, 70, 130, 'huddled'],
      [palm, 1, 100, 150],
    ],
  },
  hills: {
    wash: '#e9e2c4',
    spreads: [
      [knoll, 0.6, 150, 260],
      [rock, 0.15, 25, 55, 'huddled'],
      [tree, 0.12, 60, 100],
    ],
  },
  mountains: {
    wash: '#e4e0d6',
    barren: true,
    spreads: [
      [rock, 0.9, 70, 190, 'huddled'],
      [rock, 0.5, 25, 60],
      [pine, 0.16, 65, 100],
    ],
  },
  swamp: {
    wash: '#d3dcc3',
    spreads: [
      [pool, 0.7, 120, 250],
      [reeds, 1, 30, 30],
      [tree, 0.08, 60, 100],
    ],
  },
  desert: {
    wash: '#f3e2b3',
    barren: true,
    spreads: [
      [drift, 1, 85, 210],
      [rock, 0.06, 25, 55],
      [palm, 0.12, 75, 110, 'huddled'],
    ],
  },
  tundra: {
    wash: '#f0f3f2',
    barren: true,
    spreads: [
      [drift, 0.5, 80, 190],
      [rock, 0.2, 25, 65, 'huddled'],
      [pine, 0.1, 55, 85],
    ],
  },
  water: { wash: WASHES.hatched.land, spreads: [[rock, 0.4, 25, 55]] },
};

/** The blue style has one ink, and so one wash for any land. */
export const washesFor = (style: PlanStyle, { country }: Plan): Washes =>
  style === 'hatched' && country ? { ...WASHES.hatched, land: COUNTRY[country.land].wash } : WASHES[style];

/** Where things of one kind would stand, and how large they are. A wide map has few more than a narrow one. */
function* placesFor([, share, least, most, huddled]: Spread, box: Box, draw: number): Generator<[Point, number]> {
  const width = box.right - box.left;
  const cell = Math.round(huddled ? 480 + 4 * width : most * 1.5 + 3 * width);
  for (const middle of scattered(box, cell, draw)) {
    if (grainAt(...middle, 5) > share) continue;
    for (let i = huddled ? Math.floor(grainAt(...middle, 6) * (cell / 130)) : 0; i >= 0; i--) {
      const at = polar(most * Math.sqrt(i * 1.3), i * 0.382 + grainAt(...middle, 7), ...middle);
      yield [at, Math.round(least + (most - least) * grainAt(...at))];
    }
  }
}

/** The land round a castle: its `ground`, which goes under the earthworks, and what is `standing` clear of them. */
export function drawCountry(canvas: Canvas, plan: Plan, box: Box): { ground: string; standing: string } {
  const { works } = canvas;
  const { barren = false, spreads } = COUNTRY[plan.country?.land ?? 'plains'];
  const earthworks = works('moat', 'motte', 'bank');
  const walls = earthworks.length > 0 ? earthworks : works('curtain', 'tower', 'gate').filter(({ ring }) => ring === 0);
  const defences = [...walls, ...works('gatehouse')].map(({ outline }) => outline);
  const barred = [
    ...defences,
    ...works('road')
      .slice(0, 2)
      .map(({ outline }) => outline),
  ];
  const shore = shoreOf(
    plan,
    defences.flatMap((outline) => stations(outline, 120).map(({ at }) => at)),
    box,
  );
  const isClear = (at: Point, radius: number): boolean =>
    barred.every((outline) => !contains(outline, at) && distanceToRing(at, outline) > radius + 50) &&
    (!shore || (contains(shore, at) && distanceToRing(at, shore) > radius + 30));
  let standing = '';
  spreads.forEach((spread, i) => {
    const [feature, , least] = spread;
    // Lines that lie on the ground would tangle if they overlapped, where things that stand merely hide each other.
    const lying: [Point, number][] = [];
    const flat = feature === knoll || feature === drift || feature === pool;
    for (const [at, wanted] of placesFor(spread, box, 3 + 10 * i)) {
      const radius = [wanted, least].find(
        (size) => lying.every(([other, its]) => distance(at, other) > (size + its) * 0.9) && isClear(at, size),
      );
      if (radius === undefined) continue;
      if (flat) lying.push([at, radius]);
      standing += feature(canvas, at, radius);
    }
  });
  return { ground: drawGrass(canvas, box, barren) + (shore ? drawSea(canvas, shore, box) : ''), standing };
}
