import type { Tract } from '../../campaign/entities/wilderness.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import type { Terrain } from '../../hex/terrain.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { escaped } from '../../text/markup.ts';
import {
  across,
  between,
  boxAt,
  cheapest,
  type Curve,
  curveData,
  distance,
  heading,
  moved,
  pointOn,
  sampled,
} from '../curves.ts';
import { isOpen } from './labels.ts';
import { type Face, faceAttributes, shortened, textWidth } from './lettering.ts';
import type { Tone } from './palette.ts';
import { HEX, middleOf, outsideBy, reserveName, type Sheet, sideTowards } from './sheet.ts';

/** A name lettered along an arc. */
export interface LongLabel {
  readonly text: string;
  readonly face: Face;
  readonly arc: Arc;
}

/** The line through the middle of the letters. It bows by `bow` pixels at its middle, to the right of `along`. */
interface Arc {
  readonly middle: Point;
  readonly along: Point;
  readonly length: number;
  readonly bow: number;
}

const LONGEST_NAME = 40;
/** About this many places are tried for a name, and a few more in a wide tract. */
const PLACES_TRIED = 14;

/** A parabola that reads from left to right. `stretch` lengthens it, and `drop` shifts it towards the letters' feet. */
function curveOf({ middle, along, length, bow }: Arc, stretch = 1, drop = 0): Curve {
  const way = along[0] < 0 ? -1 : 1;
  const sag = bow * stretch * stretch;
  const at = (share: number, rise: number): Point =>
    moved(moved(middle, along, way * share * length * stretch), across(along), way * drop - rise * sag);
  return [at(-0.5, 1), at(-1 / 6, -1 / 3), at(1 / 6, -1 / 3), at(0.5, 1)];
}

/** Squares that together cover the letters. */
export function* boxesAlong({ arc, face }: LongLabel): Generator<Box> {
  const steps = Math.ceil(arc.length / (face.size * 0.7));
  const curve = curveOf(arc);
  for (let i = 0; i <= steps; i++) yield boxAt(pointOn(curve, i / steps), face.size * 0.95);
}

/**
 * Takes the best of some labels, unless it costs `worst` or more. To its own cost each adds its `penalty` and what it
 * would cover, which are slow to reckon and so are left alone once it has lost.
 */
function placeBest<Choice extends LongLabel & { cost: number }>(
  sheet: Sheet,
  choices: Choice[],
  worst: number,
  penalty: (choice: Choice) => number = () => 0,
): LongLabel[] {
  let least = worst;
  const best = cheapest(
    choices.sort((a, b) => a.cost - b.cost),
    (label) => {
      let cost = label.cost < least ? label.cost + penalty(label) : Infinity;
      if (cost >= least) return Infinity;
      for (const box of boxesAlong(label)) {
        if (!isOpen(sheet, box)) return Infinity;
        // Large letters cannot help covering more, and are less troubled by it.
        cost +=
          (sheet.lines.overlap(box) * 5 + sheet.numbers.overlap(box)) /
          Math.max(14, label.face.size * 3 - 46, label.face.size ** 2 / 9);
        if (cost >= least) return Infinity;
      }
      return (least = cost);
    },
  );
  if (best) for (const box of boxesAlong(best)) reserveName(sheet, box);
  return best ? [best] : [];
}

/** The direction in which some points spread most, and their standard deviation that way. */
function longAxis(points: readonly Point[]): { centre: Point; along: Point; spread: number } {
  const mean = (valueOf: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + valueOf(point), 0) / points.length;
  const centre: Point = [mean(([x]) => x), mean(([, y]) => y)];
  const xx = mean(([x]) => (x - centre[0]) ** 2);
  const yy = mean(([, y]) => (y - centre[1]) ** 2);
  const xy = mean(([x, y]) => (x - centre[0]) * (y - centre[1]));
  const most = (xx + yy) / 2 + Math.hypot((xx - yy) / 2, xy);
  return {
    centre,
    along: heading([0, 0], xx >= yy ? [most - yy, xy] : [Math.abs(xy), (most - xx) * (xy < 0 ? -1 : 1)]),
    spread: Math.sqrt(most),
  };
}

/** Walks from a hex towards a point, and stops at the hex that holds it or at the edge of the map. */
function hexUnder(sheet: Sheet, start: Cell, point: Point): Cell | undefined {
  let cell: Cell | undefined = start;
  while (cell && outsideBy(sheet, cell, point) > 0.01) {
    cell = cell.neighbours[sideTowards(sheet, cell, point)];
  }
  return cell;
}

const TRACT_TONES: Partial<Record<Terrain, Tone>> = {
  water: 'waterName',
  forest: 'woodName',
  jungle: 'woodName',
  swamp: 'woodName',
};

export function labelTract(sheet: Sheet, tract: Tract): LongLabel[] {
  const cells = tract.hexes.flatMap((hex) => sheet.atlas.byNumber.get(hex) ?? []);
  if (cells.length === 0) return [];
  const members = new Set<Cell | undefined>(cells);
  const { centre, along, spread } = longAxis(cells.map(middleOf));
  const water = tract.terrain === 'water';
  const name = shortened(tract.name, LONGEST_NAME);
  const text = water ? name : name.toUpperCase();
  const nearest = cells.sort((a, b) => distance(middleOf(a), centre) - distance(middleOf(b), centre));
  const tries = PLACES_TRIED + Math.min(cells.length >> 1, 150);
  const stride = Math.ceil(cells.length / (tries * 2));
  const places = nearest.filter((_, i) => i % stride === 0).slice(0, tries);
  const ways = [along, heading([0, 0], moved(along, [1, 0])), [1, 0] as const];

  const astray = ({ arc, cell }: { arc: Arc; cell: Cell }): number => {
    const curve = curveOf(arc);
    const under = [0, 0.25, 0.75, 1].map((t) => hexUnder(sheet, cell, pointOn(curve, t)));
    // A name that is mostly on other land would seem to be of that. A pond is too small to hold its own.
    if (cells.length > 3 && under.filter((hex) => members.has(hex)).length < 2) return Infinity;
    // A name that strays across a shore would seem to belong to the wrong side of it.
    return under.reduce((sum, hex) => sum + (members.has(hex) ? 0 : hex && isLand(hex) === water ? 70 : 40), 0);
  };

  const usual = Math.min(11.5 + Math.sqrt(cells.length) * 1.15, 72);
  // On a vast map a name is as large as can be read from afar, so long as its tract is long enough to carry it.
  const carried = (spread * 3.6) / textWidth(text, { size: 1, tone: 'ink' });
  const grand = Math.min(carried, usual * sheet.zoom * 0.6, 19 * sheet.zoom);
  const grandShrinks = [1, 0.84, 0.7, 0.58].map((share) => (grand * share) / usual).filter((shrink) => shrink > 1.1);

  // A smaller face is tried only if the larger finds no good place.
  for (const [shrink, worst] of [
    ...grandShrinks.map((shrink) => [shrink, 150] as const),
    [1, 70],
    [0.8, 110],
    [0.6, 300],
  ] as const) {
    const size = Math.max(12.5, usual * shrink) * (water ? 1.2 : 1);
    const tight: Face = { size, tone: TRACT_TONES[tract.terrain] ?? 'landName', italic: water, bold: !water };
    const spare = (spread * 2.6 * Math.min(shrink, 1) - textWidth(text, tight)) / text.length;
    const face = {
      ...tight,
      spacing: size * Math.min(Math.max(spare / size, 0.08), shrink > 1 && !water ? 0.16 : 0.45),
    };
    const length = textWidth(text, face);
    const choices = places.flatMap((cell) =>
      ways.flatMap((way, turn) =>
        [-1, 1].map((hand) => {
          const middle = moved(middleOf(cell), across(way), hand * HEX * 0.12);
          const arc = { middle, along: way, length, bow: hand * length * 0.055 };
          const offCentre = (distance(middle, centre) / (spread + HEX)) * 25;
          return { text, face, arc, cell, cost: offCentre + turn * 7 + way[1] ** 2 * 22 };
        }),
      ),
    );
    const placed = placeBest(sheet, choices, worst, astray);
    if (placed.length > 0) return placed;
  }
  return [];
}

/** Letters a river or a road beside one of its straighter stretches. `clear` is the distance from its middle. */
export function labelLine(
  sheet: Sheet,
  name: string,
  curves: readonly Curve[],
  face: Face,
  clear: number,
): LongLabel[] {
  const text = shortened(name, LONGEST_NAME);
  const length = textWidth(text, face);
  const line = sampled(curves, 6);
  const span = Math.min(Math.ceil(length / 5), line.length - 1);
  if (span < 2 || !text) return [];
  const stride = Math.max(2, Math.ceil((line.length - span) / (PLACES_TRIED * 4 * sheet.zoom)));
  const choices = [];
  for (let first = 0; first + span < line.length; first += stride) {
    const stretch = line.slice(first, first + span + 1);
    const chord = between(stretch[0]!, stretch.at(-1)!, 0.5);
    const along = heading(stretch[0]!, stretch.at(-1)!);
    const [rightX, rightY] = across(along);
    const offsets = stretch.map(([x, y]) => (x - chord[0]) * rightX + (y - chord[1]) * rightY);
    const mean = offsets.reduce((sum, offset) => sum + offset) / offsets.length;
    const bow = Math.max(-length * 0.12, Math.min(mean * 1.5, length * 0.12));
    const wander = offsets.map((offset, i) => offset - bow * (1 - ((2 * i) / span - 1) ** 2));
    const [most, least] = [Math.max(...wander), Math.min(...wander)];
    // Beside a stretch that winds more than this, some of the letters would be far from it.
    if (most - least > face.size * 1.15) continue;
    const aside = clear + face.size * 0.55;
    const cost =
      ((most - least) * 27) / face.size + Math.abs((first + span / 2) / line.length - 0.55) * 25 + along[1] ** 2 * 10;
    for (const shift of [most + aside, least - aside]) {
      const middle = moved(chord, [rightX, rightY], bow + shift);
      choices.push({ text, face, cost, arc: { middle, along, length, bow } });
    }
  }
  return placeBest(sheet, choices, 85);
}

/** The guide is longer than the name, because a letter that runs off its guide vanishes, and fonts differ. */
export function drawLongLabels(
  { style, prefix }: Sheet,
  labels: readonly LongLabel[],
): { guides: string; texts: string } {
  const guides = labels.map(
    ({ arc, face }, i) => `<path id="${prefix}-arc-${i}" d="${curveData([curveOf(arc, 1.4, face.size * 0.28)])}"/>`,
  );
  const texts = labels.map(({ text, face }, i) => {
    const path = `<textPath href="#${prefix}-arc-${i}" startOffset="50%">${escaped(text)}</textPath>`;
    return `<text ${faceAttributes(style, face)}>${path}</text>`;
  });
  return { guides: `<defs>${guides.join('')}</defs>`, texts: texts.join('') };
}
