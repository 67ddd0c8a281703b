import { type Box, boxAround, centreOf } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import { escaped } from '../../text/markup.ts';
import { type Linking, NUMERALS } from '../picture.ts';
import { drawn, through } from './pen.ts';
import type { Sheet } from './sheet.ts';

/** The number that an area is shown by, if any. */
export type Labeller = (area: string) => string | undefined;

export const NUMBER_FACE = `font-family="${NUMERALS}" font-weight="bold" text-anchor="middle"`;

/** In drawing units. A wide map is shown smaller, so its numbers grow, until they fill the square kept clear for them. */
export const numberSize = ({ left, top, right, bottom }: Box): number =>
  Math.round(Math.max(56, Math.min(92, 26 + 1.2 * Math.max(right - left, 0.8 * (bottom - top)))));

/** Goes over everything else, as each room's link covers the room. */
export function drawNumbers(plan: Plan, sheet: Sheet, size: number, options: { label: Labeller } & Linking): string {
  const { ink, floor } = sheet.palette;
  let [haloes, numbers, rooms] = ['', '', ''];
  for (const { area, anchor, outline, holes = [] } of plan.spaces) {
    if (area === undefined) continue;
    const label = options.label(area);
    if (label !== undefined) {
      const [x, y] = drawn(anchor ?? centreOf(boxAround(outline)));
      const fitted = label.length > 2 ? Math.min(size, Math.round(210 / Math.min(label.length, 5))) : size;
      const resized = fitted === size ? '' : ` font-size="${fitted}"`;
      const text = `<text x="${x}" y="${y + Math.round(fitted * 0.36)}"${resized}>${escaped(label)}</text>`;
      haloes += text;
      numbers += text;
    }
    const [href, id] = [options.href?.(area), options.anchor?.(area)];
    if (href === undefined && id === undefined) continue;
    const data = [outline, ...holes].map((ring) => `${through(ring.map(drawn))}z`).join('');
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
