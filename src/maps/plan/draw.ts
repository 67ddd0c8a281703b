import { fingerprint } from '../../dice/stream.ts';
import { type Box, boxAround } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import type { Linking, Picture } from '../picture.ts';
import { drawDoors } from './doors.ts';
import { framed } from './frame.ts';
import { drawHatching } from './hatching.ts';
import { drawLitter } from './litter.ts';
import { drawNumbers, type Labeller, numberSize } from './numbers.ts';
import { PALETTES, path, SQUARE, WALL_WIDTH } from './pen.ts';
import { drawProps } from './props.ts';
import { Sheet } from './sheet.ts';
import { apronData, drawSigns } from './signs.ts';
import { drawStairs } from './stairs.ts';
import { edgesOf, floorData, wallData } from './walls.ts';

export type PlanStyle = keyof typeof PALETTES;

export interface PlanOptions extends Linking {
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly style?: PlanStyle | undefined;
  readonly label: Labeller;
}

/** In squares. It holds the hatching, and the signs beside doors and stairs. */
const MARGIN = 2;

/** One floor, as if cut in rock. */
export function drawPlan(plan: Plan, options: PlanOptions): Picture {
  const { title, subtitle, style = 'hatched' } = options;
  const edges = edgesOf(plan);
  const floors = edges.map(floorData).join('');
  const walls = edges.map(wallData).join('');
  const sheet = new Sheet(options.prefix ?? `p${fingerprint(style, title, walls, contentsOf(plan))}`, PALETTES[style]);
  const { ink, grey, floor, paper } = sheet.palette;
  const floorId = sheet.define('floors', (id) =>
    path(floors || 'M0 0', `id="${id}" fill-rule="evenodd" clip-rule="evenodd"`),
  );
  const wallId = sheet.define('walls', (id) =>
    path(walls || 'M0 0', `id="${id}" fill="none" stroke-linecap="square" stroke-miterlimit="2"`),
  );
  const clipId = sheet.define('clip', (id) => `<clipPath id="${id}"><use href="#${floorId}"/></clipPath>`);
  const box = boundsOf(plan);
  const size = numberSize(box);
  const hatched = style === 'hatched';

  const halo = `<use href="#${floorId}" fill="none" stroke="${grey}" stroke-width="90" stroke-linejoin="round"/>`;
  const shadow = `<use href="#${wallId}" x="8" y="10" stroke="${grey}" stroke-opacity=".75" stroke-width="26"/>`;
  const doors = drawDoors(plan, sheet);
  const stairs = drawStairs(plan, sheet);
  const signs = drawSigns(plan, sheet, size, options);
  const layers = [
    hatched ? halo + drawHatching(edges, sheet) + path(apronData(plan), `fill="${paper}"`) : '',
    `<use href="#${floorId}" fill="${floor}"/><g clip-path="url(#${clipId})">`,
    hatched ? shadow : '',
    path(gridData(box), `fill="none" stroke="${ink}" stroke-opacity="${hatched ? 0.26 : 0.55}" stroke-width="2.5"`),
    hatched ? drawLitter(edges, sheet.palette) : '',
    '</g>',
    drawProps(plan, sheet),
    stairs,
    `<use href="#${wallId}" stroke="${ink}" stroke-width="${WALL_WIDTH}"/>`,
    doors,
    signs,
    drawNumbers(plan, sheet, size, options),
  ];
  const backdrop = hatched ? undefined : ink;
  return framed(layers.join(''), sheet, { title, subtitle, feetPerSquare: plan.feetPerSquare, box, backdrop });
}

/** What decides which symbols a picture defines. Two pictures that agree in that and their walls can share ids. */
const contentsOf = ({ doors, stairs, props }: Plan): string =>
  [...doors, ...props].map(({ kind }) => kind).join() + stairs.map(({ way, spiral }) => `${way}${spiral}`).join();

function boundsOf({ spaces }: Plan): Box {
  const { left, top, right, bottom } = boxAround(
    spaces.length > 0 ? spaces.flatMap(({ outline }) => outline) : [[0, 0]],
  );
  return { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN };
}

/** Path data for the grid lines that cross a box of squares. */
export function gridData(box: Box): string {
  const [left, top] = [Math.floor(box.left) * SQUARE, Math.floor(box.top) * SQUARE];
  const [right, bottom] = [Math.ceil(box.right) * SQUARE, Math.ceil(box.bottom) * SQUARE];
  let data = '';
  for (let x = left; x <= right; x += SQUARE) data += `M${x} ${top}V${bottom}`;
  for (let y = top; y <= bottom; y += SQUARE) data += `M${left} ${y}H${right}`;
  return data;
}
