import { midpoint } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import type { DoorKind } from '../../plan/vocabulary.ts';
import { drawn, SQUARE } from './pen.ts';
import type { Sheet } from './sheet.ts';
import { type Art, box, disc, stone } from './symbol.ts';

const jambs = (width: number, size = 18, depth = 24): Art[number] => [
  'ink',
  box(size, depth, (size - width) / 2) + box(size, depth, (width - size) / 2),
];

const leaf = (width: number): string => box(width - 36, 34);

function bars(width: number): string {
  const count = Math.max(2, Math.round(width / 25) - 1);
  return Array.from({ length: count }, (_, i) => disc(9, Math.round(((i + 1) / (count + 1) - 0.5) * width))).join('');
}

/** Each lies along the x axis, in an opening of the given width. A letter is never turned, so it has no axis. */
const DOORS: Record<Exclude<DoorKind, 'open'>, { caption: string; art: (width: number) => Art }> = {
  arch: {
    caption: 'archway',
    art: (width) => [jambs(width, 20, 28), ['dashed', `M${24 - width / 2} 0H${width / 2 - 20}`]],
  },
  door: { caption: 'door', art: (width) => [jambs(width), ['plain', leaf(width)]] },
  double: {
    caption: 'double door',
    art: (width) => [jambs(width, 10), ['plain', box(width - 20, 38)], ['bold', 'M0-18v36']],
  },
  stuck: {
    caption: 'stuck door',
    art: (width) => [
      jambs(width),
      ['plain', leaf(width)],
      ['line', `M${18 - width / 2}-17l${width - 36} 34m0-34l${36 - width} 34`],
    ],
  },
  locked: {
    caption: 'locked door',
    art: (width) => [jambs(width), ['ink', box(width - 32, 38)], ['blank', disc(9)]],
  },
  portcullis: { caption: 'portcullis', art: (width) => [jambs(width, 8), ['ink', bars(width)]] },
  gate: {
    caption: 'gate',
    art: (width) => [
      jambs(width, 12, 40),
      ['grey', box(width - 24, 24)],
      ['line', `M0-12v24M${-width / 4}-20v40M${width / 4}-20v40`],
    ],
  },
  breach: {
    caption: 'breach',
    art: (width) => [
      [
        'ink',
        [-1, 1]
          .map((side) => `M${(side * width) / 2}-7l${-side * 20}-3l${side * 8} 8l${-side * 9} 7l${side * 21} 3z`)
          .join(''),
      ],
      ['plain', stone(10, -14, 18) + stone(8, 17, -16) + stone(6, 12, 24) + stone(6, -18, -22)],
    ],
  },
  secret: {
    caption: 'secret door',
    art: () => [
      ['plain', disc(37)],
      ['bold', 'M13-15c-6-10-27-8-27 4c0 14 28 7 28 22c0 12-22 14-29 3'],
    ],
  },
  concealed: {
    caption: 'concealed door',
    art: () => [
      ['plain', disc(37)],
      ['bold', 'M14-14a18 20 0 1 0 0 28'],
    ],
  },
};

/** These are marked on an unbroken wall. */
export const looksLikeWall = (kind: DoorKind): boolean => kind === 'secret' || kind === 'concealed';

/** Goes over the walls. */
export function drawDoors(plan: Plan, sheet: Sheet): string {
  let svg = '';
  for (const { kind, leaf: ends } of plan.doors) {
    if (kind === 'open') continue;
    const { caption, art } = DOORS[kind];
    const lettered = looksLikeWall(kind);
    const across: Point = lettered ? [0, 1] : [ends[0][1] - ends[1][1], ends[1][0] - ends[0][0]];
    const width = Math.max(52, Math.round((Math.hypot(...across) * SQUARE) / 4) * 4);
    const stamp = (size: number, at: Point, facing?: Point) => sheet.stamp(kind + size, () => art(size), at, facing);
    sheet.explain(caption, () => {
      const wall = lettered ? 'M-58 0H58' : 'M-58 0h9M58 0h-9';
      return sheet.stamp(wall, () => [['wall', wall]], [0, 0]) + stamp(SQUARE, [0, 0]);
    });
    svg += stamp(width, drawn(midpoint(...ends)), across);
  }
  return svg;
}
