import { midpoint, stepped } from '../../plan/geometry.ts';
import type { Plan, Space, Stair } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import { inwardFrom, onFloor } from '../../plan/space.ts';
import { OUTSIDE } from '../../plan/vocabulary.ts';
import { escaped } from '../../text/markup.ts';
import type { Linking } from '../picture.ts';
import { type Labeller, NUMBER_FACE } from './numbers.ts';
import { drawn, SQUARE, through } from './pen.ts';
import type { Sheet } from './sheet.ts';
import { type Art, disc } from './symbol.ts';

const ARROW = 'M0 40l-33-42h19v-36h28v36h19z';
const WAY_IN: Art = [
  ['blank', 'M0 54l-50-62h26v-39h48v39h26z'],
  ['ink', ARROW],
];
const UNEXPLORED: Art = [
  ['plain', disc(32)],
  ['bold', 'M-11-10c1-14 23-13 22 0c-1 8-11 7-11 16M0 19v1'],
];

/** Says where doors and stairs lead when that is off this floor: outside, to another level, or no one knows. */
export function drawSigns(plan: Plan, sheet: Sheet, size: number, options: { label: Labeller } & Linking): string {
  const arrowScale = Math.max(1, Math.min(1.4, size / 80));
  const sign = (to: string | null, at: Point, inward: Point): string => {
    const [caption, art] = to === null ? ['unexplored', UNEXPLORED] : ['way in', WAY_IN];
    sheet.explain(caption, () => sheet.stamp(caption, () => art, [0, 0], to === null ? [0, 1] : [1, 0]));
    return sheet.stamp(caption, () => art, drawn(at), to === null ? [0, 1] : inward, to === null ? 1 : arrowScale);
  };
  let svg = '';
  for (const door of plan.doors) {
    if (typeof door.to === 'number') continue;
    const inward = inwardFrom(door, plan.spaces[door.from]!);
    svg += sign(
      door.to,
      stepped(midpoint(...door.leaf), inward, door.to === null ? -0.7 : -0.2 - 0.58 * arrowScale),
      inward,
    );
  }
  const taken = plan.stairs.length > 0 ? landmarks(plan) : [];
  for (const stair of plan.stairs) {
    const text = destinationOf(stair, options.label);
    if (text === undefined) continue;
    const lettering = Math.round(Math.min(size, 110) * 0.68);
    const half: Point = text
      ? [(lettering * (text.length * 0.26 + 0.25)) / SQUARE, (lettering * 0.65) / SQUARE]
      : [0.45 * arrowScale, 0.45 * arrowScale];
    const { at, side } = besideStair(stair, half, plan.spaces[stair.space]!, taken);
    taken.push(at);
    if (text === '') svg += sign(stair.to, at, [-side[0], -side[1]]);
    else
      svg += linked(
        stair.to === OUTSIDE ? undefined : options.href?.(stair.to!),
        tag(text, at, half, lettering, sheet),
      );
  }
  return svg;
}

/** The words beside a stair. They are empty if a symbol says it instead, and missing if nothing does. */
function destinationOf({ to, way }: Stair, label: Labeller): string | undefined {
  if (to === null) return '';
  if (to === OUTSIDE) return way === 'up' ? '' : 'off map';
  const number = label(to);
  return number === undefined ? undefined : `to ${number}`;
}

/** Path data for the ground just beyond each door that leaves the floor, where no rock should be drawn. */
export function apronData({ doors, spaces }: Plan): string {
  const aprons = doors
    .filter(({ to }) => typeof to !== 'number')
    .map((door) => {
      const [a, b] = door.leaf;
      const inward = inwardFrom(door, spaces[door.from]!);
      const far = (end: Point, other: Point) =>
        stepped(stepped(end, inward, -1.25), [end[0] - other[0], end[1] - other[1]], 0.2);
      return through([a, b, far(b, a), far(a, b)].map(drawn));
    });
  return aprons.join('');
}

/** What a sign must not hide. A number counts three times, as it matters most. */
const landmarks = ({ spaces, doors, stairs, props }: Plan): Point[] => [
  ...spaces.flatMap(({ anchor }) => (anchor ? [anchor, anchor, anchor] : [])),
  ...doors.map(({ leaf }) => midpoint(...leaf)),
  ...[...stairs, ...props].map(({ at }) => at),
];

/** The side of a stair where a sign of the given half size hides least: beyond the wall, if it can be. */
function besideStair({ at, heading: [east, south] }: Stair, half: Point, space: Space, taken: readonly Point[]) {
  const sides: Point[] = [
    [east, south],
    [south, -east],
    [-south, east],
    [-east, -south],
  ];
  const near = taken.filter((point) => point !== at && Math.abs(point[0] - at[0]) + Math.abs(point[1] - at[1]) < 5);
  const choices = sides.map((side) => {
    const spot = stepped(at, side, 0.6 + Math.abs(side[0]) * half[0] + Math.abs(side[1]) * half[1]);
    const hidden = near.filter(
      ([x, y]) => Math.abs(x - spot[0]) < half[0] + 0.45 && Math.abs(y - spot[1]) < half[1] + 0.4,
    );
    return { at: spot, side, cost: hidden.length * 2 + Number(onFloor(space, spot)) };
  });
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
}

function tag(text: string, at: Point, half: Point, size: number, { palette: { ink, floor } }: Sheet): string {
  const [[x, y], [across, down]] = [drawn(at), drawn(half)];
  return (
    `<rect x="${x - across}" y="${y - down}" width="${2 * across}" height="${2 * down}" rx="${down}" fill="${ink}" stroke="${floor}" stroke-width="5"/>` +
    `<text x="${x}" y="${y + Math.round(size * 0.35)}" ${NUMBER_FACE} font-size="${size}" fill="${floor}">${escaped(text)}</text>`
  );
}

const linked = (href: string | undefined, svg: string): string =>
  href === undefined ? svg : `<a href="${escaped(href)}">${svg}</a>`;
