import { distanceToRing } from '../../plan/distance.ts';
import { PROP_SIZES, propScale } from '../../plan/furnish-sizes.ts';
import { type Box, boxAround, centreOf } from '../../plan/geometry.ts';
import type { Plan, Prop, Space, Stair } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import { distanceToWall, ringsOf } from '../../plan/space.ts';
import { escaped } from '../../text/markup.ts';
import { type Linking, NUMERALS } from '../picture.ts';
import { drawn, SQUARE, through } from './pen.ts';
import type { Sheet } from './sheet.ts';

/** The number that an area is shown by, if any. */
export type Labeller = (area: string) => string | undefined;

export const NUMBER_FACE = `font-family="${NUMERALS}" font-weight="bold" text-anchor="middle"`;

/** In drawing units. A wide map is shown smaller, so its numbers grow. */
export const numberSize = ({ left, top, right, bottom }: Box): number =>
  Math.round(Math.max(70, Math.min(180, 1.9 * Math.max(right - left, 0.8 * (bottom - top)))));

/** The width of a numeral, and half its height, as shares of its size. */
const [NUMERAL_WIDTH, NUMERAL_RISE] = [0.556, 0.36];

/** The largest that a label can be written at a point, short of walls and things. A square there is always clear. */
function roomFor(label: string, at: Point, space: Space, things: readonly (Prop | Stair)[], scale: number): number {
  const half = (Math.max(2, label.length) * NUMERAL_WIDTH) / 2;
  let most = (distanceToWall(at, space) - 0.1) / Math.hypot(half, NUMERAL_RISE);
  for (const thing of things) {
    if ('kind' in thing && thing.outline) {
      if (thing.kind !== 'water')
        most = Math.min(most, distanceToRing(at, thing.outline) / Math.hypot(half, NUMERAL_RISE));
      continue;
    }
    const reach = 'kind' in thing ? (Math.max(...PROP_SIZES[thing.kind]) * scale) / 2 + 0.05 : 0.55;
    const [across, down] = [Math.abs(thing.at[0] - at[0]) - reach, Math.abs(thing.at[1] - at[1]) - reach];
    most = Math.min(most, Math.max(across / half, down / NUMERAL_RISE));
  }
  return Math.floor(Math.max(most, 0.5 / half) * SQUARE);
}

/** Goes over everything else, as each room's link covers the room. */
export function drawNumbers(plan: Plan, sheet: Sheet, size: number, options: { label: Labeller } & Linking): string {
  const { ink, floor } = sheet.palette;
  let [haloes, numbers, rooms] = ['', '', ''];
  const thingsIn = Map.groupBy([...plan.props, ...plan.stairs], ({ space }) => space);
  for (const [index, space] of plan.spaces.entries()) {
    const { area, anchor, outline } = space;
    if (area === undefined) continue;
    const label = options.label(area);
    if (label !== undefined) {
      const at = anchor ?? centreOf(boxAround(outline));
      const [x, y] = drawn(at);
      const fitted = Math.min(
        size,
        roomFor(label, at, space, thingsIn.get(index) ?? [], propScale(plan.feetPerSquare)),
      );
      const resized = fitted === size ? '' : ` font-size="${fitted}"`;
      const text = `<text x="${x}" y="${y + Math.round(fitted * NUMERAL_RISE)}"${resized}>${escaped(label)}</text>`;
      haloes += text;
      numbers += text;
    }
    const [href, id] = [options.href?.(area), options.anchor?.(area)];
    if (href === undefined && id === undefined) continue;
    const data = ringsOf(space)
      .map((ring) => `${through(ring.map(drawn))}z`)
      .join('');
    const room = `<path${id === undefined ? '' : ` id="${escaped(id)}"`} d="${data}"/>`;
    const name = label === undefined ? '' : ` aria-label="Area ${escaped(label)}"`;
    rooms += href === undefined ? room : `<a href="${escaped(href)}"${name}>${room}</a>`;
  }
  // The halo is a copy beneath, as not every renderer knows `paint-order`.
  const lettering =
    `<g ${NUMBER_FACE} font-size="${size}"><g aria-hidden="true" fill="${floor}" stroke="${floor}" stroke-width="16" stroke-linejoin="round">${haloes}</g>` +
    `<g fill="${ink}">${numbers}</g></g>`;
  return (numbers && lettering) + (rooms && highlighted(rooms, `${sheet.prefix}-rooms`));
}

function highlighted(rooms: string, id: string): string {
  const style = `#${id} a:hover path,#${id} a:focus path{fill-opacity:.18}#${id} :target{fill-opacity:.4;scroll-margin:35vh}`;
  return `<style>${style}</style><g id="${id}" fill="#f0a818" fill-opacity="0" fill-rule="evenodd">${rooms}</g>`;
}
