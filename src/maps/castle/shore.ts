import { type Box, boxAround, centreOf, contains, unitCircle } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { drawn, grainAt, path, SQUARE } from '../plan/pen.ts';
import { box as block } from '../plan/symbol.ts';
import { type Canvas, closed, pen, smoothed, stepped } from './brush.ts';
import { RIPPLE } from './earthworks.ts';
import { scattered } from './greenery.ts';

/** The least ground between the defences and the water. */
const FORESHORE = 150;
const ISLAND_CORNERS = 44;

/** How far land reaches from `origin` along `way`, if it is to hold every point in a rounded headland. */
function reachOfLand(points: readonly Point[], origin: Point, way: Point): number {
  return points.reduce((most, [x, y]) => {
    const [east, south] = [x - origin[0], y - origin[1]];
    const aside = east * way[1] - south * way[0];
    return Math.max(most, east * way[0] + south * way[1] + FORESHORE - (aside * aside) / 700);
  }, -Infinity);
}

/** The edge of the dry land round `built`: an island, or a ring that runs off the map on all sides but the sea's. */
export function shoreOf({ country, works = [] }: Plan, built: readonly Point[], box: Box): Outline | undefined {
  const middle = centreOf(boxAround(built));
  if (country?.land === 'water') {
    return Array.from({ length: ISLAND_CORNERS }, (_, i) => {
      const way = unitCircle(i / ISLAND_CORNERS);
      return stepped(middle, way, reachOfLand(built, middle, way) + 130 * grainAt(i >> 1, built.length));
    });
  }
  const sea = country?.sea;
  if (!sea) return undefined;
  const far = Math.max(box.right - box.left, box.bottom - box.top) * SQUARE;
  const bays = reachOfLand(built, middle, sea) * 0.62;
  const dry = [...built, ...works.flatMap(({ kind, outline }) => (kind === 'road' ? outline.map(drawn) : []))];
  const steps = Math.ceil(far / 170);
  const coast = Array.from({ length: 2 * steps + 1 }, (_, i) => {
    const origin = stepped(middle, sea, 0, (i - steps) * 170);
    const wander = 70 * grainAt(...origin) + 110 * grainAt(i >> 2, built.length);
    return stepped(origin, sea, Math.max(bays, reachOfLand(dry, origin, sea)) + wander);
  });
  return [...coast, stepped(middle, sea, -2 * far, 2 * far), stepped(middle, sea, -2 * far, -2 * far)];
}

/** Water everywhere beyond a shore, with a strand inside it and lines of surf outside. The road has a causeway. */
export function drawSea(canvas: Canvas, shore: Outline, box: Box): string {
  const { sheet, washes, works } = canvas;
  const { ink, floor } = sheet.palette;
  const coast = sheet.define('shore', (id) => path(smoothed(shore), `id="${id}"`));
  const along = (attributes: string): string => `<use href="#${coast}" ${attributes}/>`;
  const [left, top] = [box.left * SQUARE, box.top * SQUARE];
  const page = `M${left} ${top}H${box.right * SQUARE}V${box.bottom * SQUARE}H${left}z`;
  const water = path(page + smoothed(shore), 'clip-rule="evenodd"');
  const clip = sheet.define('sea', (id) => `<clipPath id="${id}">${water}</clipPath>`);
  const waves = scattered(box, 260, 11)
    .filter((at) => grainAt(...at) < 0.6 && !contains(shore, at))
    .map(([x, y]) => `M${x} ${y}${RIPPLE}`);
  const surf = [230, 130, 56].map(
    (width) => along(pen(ink, width + 6, 'stroke-opacity=".35"')) + along(pen(washes.water, width)),
  );
  const causeway = works('road')
    .map(({ outline }) => closed(outline))
    .join('');
  sheet.explain(
    'open water',
    () => path(block(100, 70), `fill="${washes.water}"`) + path(`M-33 0${RIPPLE}`, pen(floor, 6)),
  );
  return (
    along(pen(washes.sand, 150)) +
    `<g clip-path="url(#${clip})">${path(page, `fill="${washes.water}"`)}` +
    path([...waves].join(''), pen(floor, 6, 'stroke-linecap="round"')) +
    surf.join('') +
    along(pen(ink, 14)) +
    path(causeway, pen(ink, 74)) +
    path(causeway, pen(washes.rock, 62)) +
    '</g>'
  );
}
