import { distanceToRing } from '../../plan/distance.ts';
import { boxAround, centreOf, contains } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { path, through } from '../plan/pen.ts';
import { box } from '../plan/symbol.ts';
import type { Edges } from '../plan/walls.ts';
import { bandData, type Canvas, closed, inset, pen, stations, stepped } from './brush.ts';

const PARAPET = 34;
const LOG = 36;
/** The thickness of what is left of a fallen tower. */
export const STUMP = 62;
export const MASSES = ['tower', 'gate', 'gatehouse', 'keep'] as const;

/** A line of logs on end. Each is a dash of almost no length, with round caps. */
function logs({ sheet, washes }: Canvas, line: string): string {
  const dots = `stroke-linecap="round" stroke-dasharray=".1 ${LOG - 3}"`;
  return (
    path(line, pen(sheet.palette.ink, LOG + 6, dots)) +
    path(line, pen(washes.wood, LOG - 6, dots)) +
    path(line, pen(sheet.palette.ink, 5, dots))
  );
}

/** A parapet, whose merlons are dark and whose crenels are pale. */
function battlements({ sheet, washes }: Canvas, line: string): string {
  return (
    path(line, pen(sheet.palette.ink, PARAPET - 4)) +
    path(line, pen(sheet.palette.floor, PARAPET - 13)) +
    path(line, pen(washes.masonry, PARAPET + 10, 'stroke-dasharray="42 24"'))
  );
}

const parapets = (canvas: Canvas, works: readonly Work[]): string =>
  (works[0]?.timber ? logs : battlements)(
    canvas,
    works.map(({ outline }) => closed(inset(outline, PARAPET / 2 - 2))).join(''),
  );

/** The top of a wall: flags or planks along `line`, which is the middle of the walk. */
function walk({ sheet, washes }: Canvas, band: string, line: string, width: number, timber = false): string {
  const { ink, grey } = sheet.palette;
  return (
    path(band, `fill="${timber ? washes.planks : grey}" fill-rule="evenodd" stroke="${ink}" stroke-width="8"`) +
    path(line, pen(ink, width, `stroke-opacity="${timber ? 0.7 : 0.35}" stroke-dasharray="3 ${timber ? 20 : 65}"`))
  );
}

/** A great ring of stone with no towers to stiffen it has buttresses. They go under the wall. */
export function drawButtresses({ washes, works }: Canvas): string {
  const bare = works('tower').length === 0 ? works('curtain').filter(({ timber }) => !timber) : [];
  const data = bare.flatMap(({ outline }) =>
    stations(outline, 560).map(({ at, along }) => through([stepped(at, along, 0, 10), stepped(at, along, 0, -58)])),
  );
  return path(data.join(''), pen(washes.masonry, 90));
}

/** Curtain walls are seen from above, with their walks and battlements. */
export function drawCurtains(canvas: Canvas): string {
  return canvas
    .works('curtain')
    .map((curtain) => {
      const { outline, hole = outline, timber } = curtain;
      const thickness = Math.round(distanceToRing(hole[0]!, outline));
      const middle = inset(outline, thickness / 2);
      canvas.sheet.explain(
        timber ? 'palisade' : 'wall-walk',
        () =>
          walk(canvas, box(104, 80), 'M-52 0h104', 80, timber) + (timber ? logs : battlements)(canvas, 'M-52-26h104'),
      );
      return walk(canvas, bandData(curtain), closed(middle), thickness, timber) + parapets(canvas, [curtain]);
    })
    .join('');
}

/** Whether any of the spaces, given by their middles, is hollowed out of a work. */
const isHollow = ({ outline }: Work, middles: readonly Point[]): boolean =>
  middles.some((middle) => contains(outline, middle));

/** Towers, gates and keeps. One with rooms is cut through, as is a tower over a gate. The rest are seen from above. */
export function drawMasses(canvas: Canvas, rooms: readonly Edges[]): string {
  const middlesOf = (passage: boolean): Point[] =>
    rooms.flatMap(({ space, rings }) =>
      (space.shape === 'passage') === passage ? [centreOf(boxAround(rings[0]!))] : [],
    );
  const [middles, passages] = [middlesOf(false), middlesOf(true)];
  const { sheet, washes, works } = canvas;
  const { ink, grey } = sheet.palette;
  const straddles = (mass: Work): boolean => mass.kind === 'tower' && isHollow(mass, passages);
  const timber = works(...MASSES).some((mass) => mass.timber);
  const {
    fallen = [],
    cut = [],
    whole = [],
  } = Object.groupBy(works(...MASSES), (mass) =>
    isHollow(mass, middles) || straddles(mass) ? 'cut' : mass.fallen ? 'fallen' : 'whole',
  );
  const outlines = (masses: readonly Work[], depth = 0): string =>
    masses.map(({ outline }) => closed(depth > 0 ? inset(outline, depth) : outline)).join('');
  const edge = `stroke="${ink}" stroke-width="8" stroke-linejoin="round"`;
  const platforms = whole.filter((mass) => mass.kind === 'tower');
  return (
    path(outlines(fallen), `fill="${timber ? washes.wood : grey}" ${edge}`) +
    path(outlines(fallen, STUMP), `fill="${washes.land}" ${edge}`) +
    path(outlines(whole), `fill="${timber ? washes.planks : grey}"`) +
    parapets(canvas, whole) +
    platforms.map((tower) => hatch(canvas, tower)).join('') +
    path(outlines(cut), `fill="${timber ? washes.wood : washes.masonry}" ${edge}`) +
    (timber ? parapets(canvas, cut) : '') +
    // With no room to show for it, a tower over a gate has the line of one, round its passage.
    path(
      outlines(
        cut.filter((mass) => !isHollow(mass, middles)),
        STUMP + 8,
      ),
      `fill="${timber ? washes.planks : grey}" ${edge}`,
    )
  );
}

/** The trapdoor in the top of a tower. */
function hatch({ sheet }: Canvas, { outline, facing = [0, 1] }: Work): string {
  const [x, y] = centreOf(boxAround(outline));
  const art = () =>
    [
      ['plain', box(56, 56, 0, -112)],
      ['fine', 'M-9-140v56M9-140v56'],
    ] as const;
  return sheet.stamp('trapdoor', art, [Math.round(x), Math.round(y)], facing);
}
