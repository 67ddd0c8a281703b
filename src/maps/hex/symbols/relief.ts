import type { Stream } from '../../../dice/stream.ts';
import type { Point } from '../../../plan/point.ts';
import { between, moved } from '../../curves.ts';
import type { Tone } from '../palette.ts';
import { type Figure, type Layer, polyline, takes, trace } from './stamps.ts';

// The light comes from the west, so every eastern face is shaded and hatched.

/** A skyline from a summit down to a foot: steep at first, broken by a shoulder, and easing out. */
function flank(stream: Stream, summit: Point, footX: number): Point[] {
  const shoulder = stream.between(0.34, 0.55);
  const ledge = stream.between(-0.09, 0.03);
  const profile = [
    [0.14, 0.24],
    [shoulder - 0.13, shoulder],
    [shoulder + 0.01, shoulder + ledge],
    [0.76, stream.between(0.78, 0.86)],
    [1, 1],
  ] as const;
  return profile.map(([out, down]) => [summit[0] + (footX - summit[0]) * out, summit[1] * (1 - down)]);
}

/** Strokes that fall from a line, down and to the east. */
function hatching(from: readonly Point[], towards: readonly Point[], perSegment: number, reach: number): string {
  const strokes = from.slice(1).flatMap((end, i) =>
    Array.from({ length: perSegment }, (_, step) => {
      const share = (step + 0.6) / perSegment;
      const start = between(from[i]!, end, share);
      const room = (between(towards[i]!, towards[i + 1]!, share)[0] - start[0]) * reach * (step % 2 ? 0.65 : 1);
      const fall = Math.min(room * 0.95, -start[1] + 1);
      return polyline([start, moved(start, [fall / 0.95, fall])]);
    }),
  );
  return strokes.join('');
}

function peak(stream: Stream, width: number, tallest: number, snow: 'bare' | 'capped'): Figure {
  const height = tallest * stream.between(0.85, 1);
  const summit: Point = [stream.between(-0.08, 0.08) * width, -height];
  const [west, east] = [flank(stream, summit, -width / 2), flank(stream, summit, width / 2)];
  const spine = [0.22, 0.42, 0.62, 0.82, 1.06].map((down, i): Point => {
    const swing = (i % 2 ? 1 : -1) * stream.between(0.025, 0.07) + down * 0.03;
    return [summit[0] + swing * width, -height * (1 - down)];
  });
  const skyline = polyline([...west.toReversed(), summit, ...east]);
  const hem = [0.2, 0.4, 0.6, 0.8].map((share, i) => moved(between(east[1]!, west[1]!, share), [0, i % 2 ? -2 : 3]));
  const cap: Layer = {
    data: `${polyline([west[1]!, west[0]!, summit, east[0]!, east[1]!, ...hem])}z`,
    fill: 'snow',
    line: ['rockLine', 0.45],
  };
  const gully = between(west[2]!, spine[2]!, 0.45);
  const crease = trace`M${gully}l${-width * 0.05} ${height * 0.14} ${-width * 0.07} ${height * 0.1}`;
  const strokes = hatching([summit, ...spine], [summit, ...east], width > 30 ? 2 : 1, 0.7);
  const layers: Layer[] = [
    { data: skyline + trace`L${spine.at(-1)!}z`, fill: snow === 'bare' ? 'rock' : 'coldRock' },
    ...(snow === 'capped' ? [cap] : []),
    {
      data: `${polyline([summit, ...east, ...spine.toReversed()])}z`,
      fill: snow === 'bare' ? 'rockShade' : 'frostShade',
    },
    { data: polyline([summit, ...spine.slice(0, -1)]) + crease + strokes, line: ['rockLine', 0.55] },
    { data: skyline, line: ['rockLine', width > 30 ? 1.25 : 1] },
  ];
  return { layers, width, height, tapers: true };
}

const range = (snow: 'bare' | 'capped'): readonly Figure[][] => [
  takes('great peak', 5, (stream) => peak(stream, 46, 35, snow)),
  takes('peak', 5, (stream) => peak(stream, 34, 25, snow)),
  takes('crag', 4, (stream) => peak(stream, 22, 15, snow)),
  takes('tor', 2, (stream) => peak(stream, 15, 11, snow)),
];

/** From the greatest to the least. */
export const PEAKS = range('bare');
export const SNOWY_PEAKS = range('capped');

function volcano(size: number): Figure {
  const [half, top] = [22 * size, -25 * size];
  const cone = trace`M${-half} 0Q${-8 * size} ${top * 0.35} -4.5 ${top}H4.5Q${8 * size} ${top * 0.35} ${half} 0`;
  const shade = trace`M1.5 ${top}H4.5Q${8 * size} ${top * 0.35} ${half} 0L5 2q-4-9-3.5 ${top}z`;
  const smoke = trace`M-1 ${top - 1}c-3-4 1-5 2-6c0-4 5-4 6-2c4-2 7 2 3 4c-2 2-7 0-9 4z`;
  const layers: Layer[] = [
    { data: `${cone}L5 2z`, fill: 'oldStone' },
    { data: shade, fill: 'rockShade' },
    { data: trace`M-2 ${top}l-1 5 1 3-3 ${6 * size}M1 ${top}l1 4-.5 ${4 * size}`, line: ['lava', 1.3] },
    { data: trace`M5 ${top * 0.55}l4 7M6 ${top * 0.25}l4 5M11 ${top * 0.22}l3 4`, line: ['rockLine', 0.55] },
    { data: cone, line: ['rockLine', 1.25] },
    { data: trace`M-4.5 ${top}a4.5 1.6 0 1 0 9 0a4.5 1.6 0 1 0-9 0`, fill: 'lava', line: ['rockLine', 0.8] },
    { data: smoke, fill: 'stone', line: ['rockLine', 0.6] },
  ];
  return { layers, width: half * 2, height: 8 - top, tapers: true };
}

export const VOLCANOES = [volcano(1), volcano(0.65)];

function hill(stream: Stream, widest: number, fill: Tone): Figure {
  const half = (widest / 2) * stream.between(0.85, 1);
  const height = half * stream.between(0.66, 0.82);
  const crest = stream.between(-0.2, 0.12) * half;
  const east = trace`C${crest + half * 0.45} ${-height} ${half * 0.6} ${-height * 0.3} ${half} 0`;
  const skyline =
    trace`M${-half} 0C${-half * 0.65} ${-height * 0.35} ${crest - half * 0.45} ${-height} ${crest} ${-height}` + east;
  const shade =
    trace`M${crest} ${-height}` + east + trace`L${half * 0.1} 1Q${half * 0.4} ${-height * 0.45} ${crest} ${-height}`;
  const strokes = [0.7, 0.5, 0.27].map(
    (up, i) => trace`M${crest * up + half * (0.27 + i * 0.17)} ${-height * up}l${-1 - up} ${1 + up * 4}`,
  );
  const layers: Layer[] = [
    { data: skyline, fill, line: ['rockLine', 0.95] },
    { data: shade, fill: 'slopeShade' },
    { data: strokes.join(''), line: ['rockLine', 0.5] },
  ];
  return { layers, width: half * 2, height, tapers: true };
}

const downs = (fill: Tone): readonly Figure[][] => [
  takes('hill', 5, (stream) => hill(stream, 32, fill)),
  takes('knoll', 3, (stream) => hill(stream, 20, fill)),
  takes('hummock', 2, (stream) => hill(stream, 15, fill)),
];

/** From the greatest to the least. */
export const HILLS = downs('slope');
export const SNOWY_HILLS = downs('snow');

export const BOULDERS = takes('boulders', 4, (stream) => {
  const [top, lean] = [stream.between(5, 8), stream.between(-1.5, 1)];
  const layers: Layer[] = [
    { data: trace`M-6 0l1 ${-top * 0.6}L${lean - 1} ${-top}l3.5 1L4.5 0z`, fill: 'rock', line: ['rockLine', 0.75] },
    { data: trace`M${lean - 1} ${-top}l3.5 1L4.5 0H0z`, fill: 'rockShade' },
    { data: 'M3 1l1-3.2 2.4-.5L8 1z', fill: 'rock', line: ['rockLine', 0.65] },
  ];
  return { layers, width: 14, height: top };
});

export const DUNES = takes('dune', 5, (stream) => {
  const [half, height] = [stream.between(10, 15), stream.between(5, 7.5)];
  const crest = half * 0.2;
  const lee = trace`Q${half * 0.55} ${-height * 0.3} ${half} -1`;
  const ridge = trace`M${crest} ${-height}c-4 ${height * 0.4} 3 ${height * 0.6} -3 ${height + 1}`;
  const layers: Layer[] = [
    { data: ridge + trace`L${half} -1Q${half * 0.55} ${-height * 0.3} ${crest} ${-height}`, fill: 'slopeShade' },
    {
      data: trace`M${-half} 0Q${-half * 0.3} ${-height * 0.9} ${crest} ${-height}` + lee + ridge,
      line: ['sand', 0.85],
    },
  ];
  return { layers, width: half * 2, height, tapers: true };
});
