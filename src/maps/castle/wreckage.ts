import { boxAround, centreOf } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { between, distance } from '../curves.ts';
import { grainAt, path, through } from '../plan/pen.ts';
import { polar, stone } from '../plan/symbol.ts';
import { type Canvas, clipTo, closed, evenOdd, inset, pen, stations, stepped } from './brush.ts';
import { STUMP } from './masonry.ts';

const MOST_STONES = 440;

/** A piece that is missing from a wall or tower. What stood there lies around it, mostly on the `outward` side. */
export interface Bite {
  readonly at: Point;
  readonly outward: Point;
  /** Half its size, through the wall and along it. */
  readonly deep: number;
  readonly wide: number;
  readonly stones: number;
}

/** Breaches, the fallen sides of towers, and gaps in crumbling walls, which spare the `doors`. */
export function bitesOf({ works }: Canvas, doors: readonly Point[]): Bite[] {
  const bites: Bite[] = works('breach').map(({ outline: [a, b, c], facing = [0, 1] }) => {
    const [one, other] = [distance(a!, b!), distance(b!, c!)];
    const throughFirst = Math.abs((b![0] - a![0]) * facing[0] + (b![1] - a![1]) * facing[1]) > one / 2;
    const [thickness, width] = throughFirst ? [one, other] : [other, one];
    return { at: between(a!, c!, 0.5), outward: facing, deep: thickness / 2 + 24, wide: width / 2 + 30, stones: 44 };
  });
  for (const { outline, fallen, facing } of works('tower')) {
    if (!fallen) continue;
    const centre = centreOf(boxAround(outline));
    const outward = polar(1000, 0.2 * grainAt(...outline[0]!) - 0.1);
    const [east, south] = stepped([0, 0], facing ?? [0, 1], ...outward);
    const way: Point = [east / 1000, south / 1000];
    bites.push({ at: stepped(centre, way, 190), outward: way, deep: 135, wide: 135, stones: 60 });
  }
  const standing = works('tower', 'gate', 'gatehouse').map(({ outline }) => centreOf(boxAround(outline)));
  const ruined = works('curtain', 'keep').some(({ fallen }) => fallen);
  const curtains = works('curtain');
  for (const { outline } of ruined
    ? works('keep', 'gatehouse', 'tower').filter(({ kind, fallen }) => kind !== 'tower' || !fallen)
    : []) {
    for (const { at, along } of stations(outline, 330)) {
      const luck = grainAt(...at, 2);
      if (luck > (curtains.length > 2 ? 0.08 : 0.3) || doors.some((door) => distance(door, at) < 170)) continue;
      bites.push({ at, outward: [along[1], -along[0]], deep: 30 + 40 * luck, wide: 45 + 150 * luck, stones: 7 });
    }
  }
  for (const { outline, fallen } of curtains) {
    if (!fallen) continue;
    for (const { at, along } of stations(outline, 130 + 180 * curtains.length)) {
      const luck = grainAt(...at, 2);
      if (luck > 0.4 || [...standing, ...bites.map((bite) => bite.at)].some((other) => distance(other, at) < 420))
        continue;
      bites.push({ at, outward: [along[1], -along[0]], deep: 40 + 50 * luck, wide: 45 + 130 * luck, stones: 6 });
    }
  }
  return bites;
}

/** Anticlockwise, so that it is a hole in a clockwise outline. */
function ragged({ at, outward, deep, wide }: Bite): Outline {
  const rough = (i: number): number =>
    (grainAt(Math.round(at[0]), Math.round(at[1]), i) - 0.5) * Math.min(64, wide * 0.7);
  const steps = [-1, -0.6, -0.2, 0.2, 0.6, 1];
  return [
    ...steps.map((step, i) => stepped(at, outward, step * deep, wide + rough(i) + step * 14)),
    stepped(at, outward, deep, 0),
    ...steps.map((step, i) => stepped(at, outward, -step * deep, -wide + rough(i + 6) + step * 14)),
    ...[-0.4, 0.3].map((step, i) => stepped(at, outward, -deep + rough(i + 12) * 0.5, step * wide)),
  ];
}

const EVERYWHERE = 'M-9999-9999H99999V99999H-9999z';

/** The id of a path that covers all but the bites. */
const unbitten = ({ sheet }: Canvas, bites: readonly Bite[]): string =>
  sheet.define('unbitten', (id) =>
    path(EVERYWHERE + bites.map((bite) => closed(ragged(bite))).join(''), `id="${id}" clip-rule="evenodd"`),
  );

/** An attribute that leaves the bites out of whatever carries it. */
export function bitten(canvas: Canvas, bites: readonly Bite[]): string {
  if (bites.length === 0) return '';
  const rest = unbitten(canvas, bites);
  return ` ${clipTo(canvas, 'bites', `<use href="#${rest}"/>`)}`;
}

/** Inks the broken ends of the walls, whose outlines are `walls`, and scatters what fell. */
export function drawWreckage(canvas: Canvas, bites: readonly Bite[], walls: string): string {
  const { sheet, washes, works } = canvas;
  if (bites.length === 0) return '';
  const { ink, grey, floor } = sheet.palette;
  const timber = works('curtain', 'keep').some((wall) => wall.timber);
  // A great ruin is shown small, and makes do with fewer stones to a heap.
  const share = Math.min(timber ? 1 / 3 : 1, MOST_STONES / bites.reduce((sum, { stones }) => sum + stones, 0));
  const heaps = ['', ''];
  let grit = '';
  for (const { at, outward, deep, wide, stones } of bites) {
    const luck = (i: number, draw: number): number => grainAt(Math.round(at[0]) + i, Math.round(at[1]), draw);
    const spread = stones > 10 ? deep * 2.6 : deep;
    for (let i = 0; i < stones * share; i++) {
      const [ahead, aside] = [luck(i, 1) + luck(i, 2) - 0.9, luck(i, 3) + luck(i, 4) - 1];
      const spot = stepped(at, outward, ahead * spread + (stones > 10 ? 0 : 40), aside * wide * 1.6);
      const size = Math.round(8 + 24 * luck(i, 5) * Math.max(0.2, 1 - Math.abs(ahead)) * (stones > 10 ? 1 : 0.6));
      heaps[i % 2] += timber ? through([spot, polar(50 + size * 3, luck(i, 6), ...spot)]) : stone(size, ...spot);
      grit += `M${stepped(spot, outward, 70 * aside, 90 * ahead).join(' ')}h1`;
    }
  }
  const stumps = works('tower').flatMap(({ outline, fallen }) => (fallen ? closed(inset(outline, STUMP)) : []));
  const onWalls = clipTo(canvas, 'walls standing', path(walls, 'clip-rule="nonzero"'));
  const notInStumps = clipTo(canvas, 'stumps', evenOdd(EVERYWHERE + stumps.join('')));
  const edge = `stroke="${ink}" stroke-width="4" stroke-linejoin="round"`;
  const round = 'stroke-linecap="round"';
  return (
    `<g ${onWalls}><use href="#${unbitten(canvas, bites)}" ${pen(ink, 9, notInStumps)} stroke-linejoin="round"/></g>` +
    path(grit, pen(ink, 6, `${round} stroke-opacity=".7"`)) +
    heaps
      .map((heap, i) =>
        timber
          ? path(heap, pen(ink, 24, round)) + path(heap, pen(washes.wood, 16, round))
          : path(heap, `fill="${i ? floor : grey}" ${edge}`),
      )
      .join('')
  );
}
