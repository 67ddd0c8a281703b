import { fingerprint } from '../../dice/stream.ts';
import { type Box, boxAround, midpoint } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import type { Picture } from '../picture.ts';
import { drawDoors } from '../plan/doors.ts';
import { gridData, type PlanOptions } from '../plan/draw.ts';
import { framed } from '../plan/frame.ts';
import { drawLitter } from '../plan/litter.ts';
import { drawNumbers, numberSize } from '../plan/numbers.ts';
import { drawn, PALETTES, path, SQUARE } from '../plan/pen.ts';
import { drawProps } from '../plan/props.ts';
import { Sheet } from '../plan/sheet.ts';
import { drawSigns } from '../plan/signs.ts';
import { drawStairs } from '../plan/stairs.ts';
import { type Edges, edgesOf, floorData, wallData } from '../plan/walls.ts';
import { type Canvas, canvasOf, clipTo, closed, evenOdd, pen } from './brush.ts';
import { drawCountry, washesFor } from './country.ts';
import { drawCrossings, drawMoat, drawRoads, drawSlopes } from './earthworks.ts';
import { drawEngines } from './engines.ts';
import { drawBushes, drawGardens } from './greenery.ts';
import { drawButtresses, drawCurtains, drawMasses, MASSES } from './masonry.ts';
import { drawRoofs } from './roofs.ts';
import { drawSlits } from './slits.ts';
import { bitesOf, bitten, drawWreckage } from './wreckage.ts';

/** In squares: the land that is shown round the defences, any sea beyond that, and the paper round an upper floor. */
const MARGINS = { land: 4, sea: 3, air: 1.5 };

/** One floor of a castle: the ground floor on its land, or an upper floor alone. */
export function drawCastle(plan: Plan, options: PlanOptions): Picture {
  const { title, subtitle, style = 'hatched' } = options;
  const onLand = plan.ground === 'land';
  // A breach is drawn as a gap in its wall, rather than as a passage with a door.
  const gaps = new Set(
    plan.doors.flatMap(({ kind, from }) => (kind === 'breach' && !plan.spaces[from]!.area ? [from] : [])),
  );
  const edges = edgesOf(plan).filter((_, space) => !gaps.has(space));
  const rooms = edges.filter(({ space }) => space.shape !== 'yard');
  const yards = edges.filter(({ space }) => space.shape === 'yard' && space.area !== undefined);
  const prefix =
    options.prefix ??
    `c${fingerprint(style, edges.map(wallData).join(''), plan.props.length, plan.country?.land ?? '')}`;
  const sheet = new Sheet(prefix, PALETTES[style]);
  const canvas = canvasOf(plan.works ?? [], sheet, washesFor(style, plan));
  const box = boundsOf(plan, onLand ? MARGINS.land : MARGINS.air);
  const size = numberSize(box);

  const layers = [
    onLand ? drawLand(canvas, plan, yards, box) : '',
    drawBuildings(canvas, plan, rooms, box),
    onLand ? '' : drawLeads(canvas, yards, box),
    drawProps(plan, sheet),
    drawStairs(plan, sheet),
    drawDoors({ ...plan, doors: plan.doors.filter(({ from }) => !gaps.has(from)) }, sheet),
    drawEngines(canvas),
    drawSigns(plan, sheet, size, options),
    drawNumbers(plan, sheet, size, options),
  ];
  return framed(layers.join(''), sheet, { title, subtitle, feetPerSquare: plan.feetPerSquare, box });
}

const doorways = ({ doors }: Plan): Point[] => doors.map(({ leaf }) => drawn(midpoint(...leaf)));

/** Everything but the road, which runs off the edge. */
function boundsOf({ spaces, works = [], country }: Plan, margin: number): Box {
  const [east, south] = country?.sea ?? [0, 0];
  const towards = (sea: number): number => margin + (sea > 0 || country?.land === 'water' ? MARGINS.sea : 0);
  const things = [...spaces, ...works.filter(({ kind }) => kind !== 'road')];
  const { left, top, right, bottom } = boxAround(
    things.length > 0 ? things.flatMap(({ outline }) => outline) : [[0, 0]],
  );
  return {
    left: Math.floor(left) - towards(-east),
    top: Math.floor(top) - towards(-south),
    right: Math.ceil(right) + towards(east),
    bottom: Math.ceil(bottom) + towards(south),
  };
}

function drawLand(canvas: Canvas, plan: Plan, yards: readonly Edges[], box: Box): string {
  const { sheet, washes, works } = canvas;
  const { ink } = sheet.palette;
  const [left, top] = drawn([box.left, box.top + 0.3]);
  const [right, bottom] = drawn([box.right, box.bottom - (box.bottom - box.top) / 70]);
  const panel = `M${left} ${top}H${right}V${bottom}H${left}z`;
  const [outermost] = works('curtain');
  const { ground, standing } = drawCountry(canvas, plan, box);
  const wards = yards.map(floorData).join('');
  return (
    `<g ${clipTo(canvas, 'panel', evenOdd(panel))}>` +
    path(panel, `fill="${washes.land}"`) +
    (outermost ? path(closed(outermost.outline), `fill="${outermost.fallen ? washes.land : washes.yard}"`) : '') +
    drawGardens(canvas) +
    ground +
    drawSlopes(canvas) +
    drawRoads(canvas) +
    drawMoat(canvas) +
    path(gridData(box), pen(ink, 2.5, `stroke-opacity=".13" ${clipTo(canvas, 'wards', evenOdd(wards))}`)) +
    drawCrossings(canvas) +
    standing +
    drawBushes(canvas, yards, doorways(plan)) +
    `</g>${path(panel, pen(ink, 4))}`
  );
}

/** Walls, towers and roofs with their shadows, and then the rooms that are hollowed out of them or built beside them. */
function drawBuildings(canvas: Canvas, plan: Plan, rooms: readonly Edges[], box: Box): string {
  const { sheet, washes, works } = canvas;
  const { ink, floor, grey } = sheet.palette;
  const timber = (plan.works ?? []).some((work) => work.timber);
  const bites = bitesOf(canvas, doorways(plan));
  const standing = bitten(canvas, bites);
  const floors = rooms.map(floorData).join('');
  const walls = works('curtain', ...MASSES)
    .map(({ outline, hole }) => closed(outline) + (hole ? closed(hole.toReversed()) : ''))
    .join('');
  const sheds = works('roof').flatMap(({ outline, fallen }) => (fallen ? [] : closed(outline)));
  const wallId = sheet.define('walls', (id) =>
    path(
      rooms.map(wallData).join('') || 'M0 0',
      `id="${id}" fill="none" stroke-linecap="square" stroke-miterlimit="2"`,
    ),
  );
  const roomWalls = (colour: string, width: number, more = ''): string =>
    `<use href="#${wallId}" stroke="${colour}" stroke-width="${width}"${more}/>`;
  const shadow = `fill="${ink}" fill-opacity=".2" transform="translate(30 36)"`;
  return (
    (plan.ground === 'land' ? path(walls + floors + sheds.join(''), shadow + standing) : '') +
    drawRoofs(canvas, plan.ground === 'land') +
    `<g${standing}>${plan.feetPerSquare > 5 ? drawButtresses(canvas) : ''}${drawCurtains(canvas)}${drawMasses(canvas, rooms)}</g>` +
    path(floors, `fill="${timber ? washes.planks : floor}"`) +
    `<g ${clipTo(canvas, 'rooms', evenOdd(floors))}>` +
    roomWalls(grey, 34, ' x="9" y="11" stroke-opacity=".7"') +
    path(gridData(box), pen(ink, 2.5, 'stroke-opacity=".26"')) +
    (timber ? path(plankData(box), pen(ink, 2, 'stroke-opacity=".22"')) : '') +
    (bites.length > 0 ? drawLitter(rooms, sheet.palette) : '') +
    `</g><g${standing}>` +
    (timber ? roomWalls(ink, 26) + roomWalls(washes.wood, 12) : roomWalls(washes.masonry, 22)) +
    drawSlits(
      canvas,
      rooms.flatMap(({ space, rings }) => (space.shape === 'passage' ? [] : [rings[0]!])),
      doorways(plan),
    ) +
    '</g>' +
    drawWreckage(canvas, bites, walls)
  );
}

function plankData({ left, top, right, bottom }: Box): string {
  let data = '';
  for (let y = Math.floor(top) * SQUARE; y < bottom * SQUARE; y += SQUARE / 4)
    data += `M${left * SQUARE} ${y}H${right * SQUARE}`;
  return data;
}

/** The flat roof of a keep, inside its battlements. A walk that rings a court is drawn with its wall. */
function drawLeads(canvas: Canvas, yards: readonly Edges[], box: Box): string {
  const { ink, floor } = canvas.sheet.palette;
  const leads = yards.flatMap((yard) => (yard.space.holes ? [] : floorData(yard))).join('');
  if (!leads) return '';
  return (
    path(leads, `fill="${floor}" stroke="${ink}" stroke-width="4"`) +
    path(gridData(box), pen(ink, 2.5, `stroke-opacity=".26" ${clipTo(canvas, 'leads', evenOdd(leads))}`))
  );
}
