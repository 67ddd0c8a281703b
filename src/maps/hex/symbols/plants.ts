import type { Stream } from '../../../dice/stream.ts';
import { unitCircle } from '../../../plan/geometry.ts';
import type { Point } from '../../../plan/point.ts';
import { between, distance } from '../../curves.ts';
import type { Tone } from '../palette.ts';
import { type Figure, type Layer, polyline, takes, trace } from './stamps.ts';

const LEAF_LINE = ['leafLine', 0.75] as const;

/** A crown of lobes over a short trunk. The lobes run clockwise from the northeast, so the first few are in shade. */
function leafy(stream: Stream, radius: number, trunk: number, fill: Tone): Figure {
  const tall = radius * stream.between(0.85, 1.02);
  const middle = -trunk - tall;
  const lobes = Array.from({ length: 8 }, (_, i): Point => {
    const [x, y] = unitCircle((i - 1.4 + stream.between(-0.22, 0.22)) / 8);
    return [x * radius * (y < 0 ? 0.8 : 0.92), middle + y * tall * 0.88];
  });
  const arcs = lobes.map((from, i) => {
    const to = lobes[(i + 1) % lobes.length]!;
    const bulge = distance(from, to) * 0.6;
    return trace`A${bulge} ${bulge} 0 0 1 ${to}`;
  });
  const hatching = lobes.slice(1, 5).map((lobe) => polyline([lobe, between(lobe, [-radius, middle - tall], 0.17)]));
  const start = trace`M${lobes[0]!}`;
  const shade = start + arcs.slice(0, 5).join('') + trace`Q${radius * 0.6} ${middle + tall * 0.6} ${lobes[0]!}`;
  const layers: Layer[] = [
    { data: `${start}${arcs.join('')}z${trunk ? trace`M-.3 0v${-trunk}h.6V0` : ''}`, fill, line: LEAF_LINE },
    { data: shade, fill: 'leafShade' },
    { data: hatching.join(''), line: ['leafHatch', 0.55] },
  ];
  return { layers, width: radius * 2, height: tall * 2 + trunk };
}

function fir(stream: Stream, size: number): Figure {
  const [half, height] = [size * stream.between(0.72, 0.85), size * stream.between(2.2, 2.65)];
  const tiers = [
    [0.5, 0.62],
    [0.26, 0.63],
    [0.78, 0.36],
    [0.46, 0.37],
    [1, 0.12],
  ] as const;
  const side = (hand: number): Point[] => tiers.map(([out, up]) => [out * half * hand, -up * height]);
  const east: Point[] = [[0, -height], ...side(1), [0, -height * 0.12]];
  const layers: Layer[] = [
    {
      data: `${polyline([...east, ...side(-1).toReversed()])}z${trace`M0 0V${-height * 0.12}`}`,
      fill: 'needle',
      line: LEAF_LINE,
    },
    { data: polyline(east), fill: 'needleShade' },
  ];
  return { layers, width: half * 2, height };
}

function palm(stream: Stream, size: number): Figure {
  const top: Point = [stream.between(-2, 2), -size * stream.between(1.5, 1.8)];
  const fronds = [
    [-0.75, 0.75],
    [0.75, 0.75],
    [-1.1, 0.15],
    [1.1, 0.15],
    [-0.7, -0.55],
    [0.7, -0.55],
  ].map(([out, down]) => {
    const [x, y] = [out! * size, down! * size];
    return trace`M${top}q${x * 0.65} ${y / 2 - size * 0.62} ${x} ${y}q${-x / 2} ${-y / 2 - 0.4} ${-x} ${-y}`;
  });
  const layers: Layer[] = [
    { data: trace`M0 0q${-top[0]} ${top[1] / 2} ${top}`, line: ['leafLine', 1.3] },
    { data: fronds.join(''), fill: 'paleLeaf', line: ['leafLine', 0.65] },
  ];
  return { layers, width: size * 2, height: size * 0.6 - top[1] };
}

/** The trees of a wood. `size` is the radius of a crown. */
export interface Trees {
  readonly broadleaf: readonly Figure[];
  readonly conifer: readonly Figure[];
  readonly jungle: readonly Figure[];
}

const trees = (size: number): Trees => ({
  broadleaf: takes('broadleaf', 7, (stream) =>
    leafy(stream, size * stream.between(0.85, 1.08), size * 0.36, stream.chance(0.35) ? 'paleLeaf' : 'leaf'),
  ),
  conifer: takes('conifer', 5, (stream) => fir(stream, size)),
  jungle: [
    ...takes('canopy', 4, (stream) => leafy(stream, size * stream.between(0.95, 1.15), 0, 'frond')),
    ...takes('palm', 3, (stream) => palm(stream, size * 1.05)),
  ],
});

export const SAPLINGS = trees(5.2);
export const TREES = trees(7.4);
export const GREAT_TREES = trees(9.6);

export const BUSHES = takes('bush', 4, (stream) => {
  const size = stream.between(2.3, 3.1);
  const lobe = (radius: number, across: number, down: number): string =>
    trace`a${size * radius} ${size * radius} 0 0 1 ${size * across} ${size * down}`;
  const data = trace`M${-size * 1.5} 0` + lobe(0.6, 0.6, -1) + lobe(0.8, 1.6, 0) + lobe(0.6, 0.7, 1);
  return { layers: [{ data, fill: 'paleLeaf', line: ['leafLine', 0.65] }], width: size * 3, height: size * 1.8 };
});

export const FIELDS = takes('field', 6, (stream) => {
  const [long, deep] = [stream.between(12, 15), stream.between(7, 9)];
  const [left, slant] = [-long / 2 - 1.5, 3];
  const furrows = stream.chance(0.5)
    ? [1, 2, 3, 4].map((i) => trace`M${left + (long * i) / 5} 0l${slant} ${-deep}`)
    : [1, 2].map((i) => trace`M${left + (slant * i) / 3} ${(-deep * i) / 3}h${long}`);
  const data = trace`M${left} 0h${long}l${slant} ${-deep}h${-long}z` + furrows.join('');
  const layers: Layer[] = [{ data, fill: stream.chance(0.5) ? 'crop' : 'greenCrop', line: ['furrow', 0.55] }];
  return { layers, width: long + slant, height: deep };
});

/** A few pen strokes. They are all relative to the first, so that thousands can be merged into one path. */
const sprigs = (tone: Tone, width: number, height: number, strokes: readonly string[]): Figure[] =>
  strokes.map((data) => ({ layers: [{ data, line: [tone, 0.7] }], width, height }));

export const GRASS = sprigs('grass', 7, 4, [
  'm-2 0-1-2.5m3 2.5v-4m2 4 1-2.5',
  'm-1 0-1-3m3 3 1-3.5',
  'm-3 0-.5-2m2.5 2v-3m2 3 .5-3.5m1.5 3.5 1-2',
]);

export const REEDS = sprigs('reed', 13, 8, [
  'm-6-2h12m-9 2h6m-5-2-2-4m4 4v-6m2 6 2-4',
  'm-5-2h10m-6 2h7m-5-2-2-3m3.5 3-.5-6m2 6 1-5m.5 5 2-3',
  'm-6-2h11m-7 0-1-5m3 5 1-6m1 6 2-3',
]);

export const PUDDLES = sprigs('ripple', 10, 3, ['m-5-2h7m-4 2h7', 'm-4-1h8', 'm-2-2h6m-9 2h6']);

export const GRIT = sprigs('sand', 8, 4, ['m-3 0h.3m3-3h.3m3 2h.3', 'm-4-2h.3m3 2h.3m1-3h.3m3 2h.3']);

export const LICHEN = sprigs('frost', 11, 4, [
  'm-5 0h4m2 0h4m-7-2v-1m3 1v-2m3 2v-1',
  'm-5 0q3-3 6 0m2 0h2',
  'm-4 0h6m2 0h.3m-5-3h.3m2 0h3',
]);

export const DRIFTS = sprigs('frost', 14, 5, ['m-7 0q5-5 9-2t5 1', 'm-2.5-2.5h5m-3.7-2.2 2.4 4.4m0-4.4-2.4 4.4']);

export const WAVES = sprigs('ripple', 20, 10, [
  'm-8-4q2.5 0 4-2.5 1.5 2.5 4 2.5t4-2.5q1.5 2.5 4 2.5',
  'm-6-5q2.5 0 4-2.5 1.5 2.5 4 2.5m-2 4q2.5 0 4-2.5 1.5 2.5 4 2.5',
]);

export const CALM = sprigs('ripple', 14, 8, ['m-6-5h9m-6 3h9', 'm-4-4h8']);

export const SHOALS = sprigs('ripple', 10, 7, ['m-4-1h.4m3-3h.4m3 3h.4m2-4h.4m-9-1h.4', 'm-3-2h.4m4 1h.4m-1-4h.4']);
