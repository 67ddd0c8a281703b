import { SETTLEMENT_SIZES } from '../../campaign/entities/wilderness.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import { type Box, boxAround, centreOf } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { boxAt, cheapest } from './curves.ts';
import { type Face, faceAttributes, lettered, settingsOf, shortened, textWidth } from './lettering.ts';
import type { Mark } from './marks.ts';
import { middleOf, reservePrint, type Sheet } from './sheet.ts';
import type { Site } from './signs.ts';

/** A name that would like to be beside a mark, or in the middle of a hex. */
export interface Caption {
  readonly text: string;
  readonly face: Face;
  /** The lowest go first, and so get the best places. */
  readonly rank: number;
  readonly beside: Box;
  /** Around every mark in the hex. */
  readonly cluster: Box;
  /** The other marks that it might be taken to name. */
  readonly rivals: readonly Box[];
}

export interface Label {
  readonly lines: readonly string[];
  readonly face: Face;
  readonly box: Box;
}

export const RANKS = { base: 0, city: 1, town: 2, castle: 3, dungeon: 4, hex: 5, village: 6, wayside: 12 } as const;

const LEADING = 0.98;
const LONGEST_NAME = 48;
const PLAIN: Face = { size: 13, tone: 'ink' };

function styleOf(site: Site): Pick<Caption, 'face' | 'rank'> | undefined {
  switch (site.kind) {
    case 'settlement':
      if (site.fate === 'deserted') return { rank: RANKS.village + 4, face: { ...PLAIN, italic: true } };
      if (site.size === 'city') return { rank: RANKS.city, face: { ...PLAIN, size: 18, bold: true, spacing: 0.4 } };
      if (site.size === 'town') return { rank: RANKS.town, face: { ...PLAIN, size: 16, bold: true } };
      return {
        rank: RANKS.village + 3 - SETTLEMENT_SIZES.indexOf(site.size),
        face: { ...PLAIN, size: site.size === 'village' ? 14 : 13 },
      };
    case 'castle':
      return { rank: RANKS.castle, face: { ...PLAIN, size: 13.5, bold: true } };
    case 'dungeon':
    case 'ruin':
      return { rank: RANKS.dungeon, face: { size: 13.5, tone: 'peril', bold: true, italic: true } };
    case 'ambush':
    case 'deadEnd':
      return undefined;
    default:
      return { rank: RANKS.wayside, face: { ...PLAIN, size: 12, italic: true } };
  }
}

/** The names to be lettered, the most important first. A hex shows a name only once. */
export function captionsFor(sheet: Sheet, marks: readonly Mark[], base?: Cell): Caption[] {
  const byHex = Map.groupBy(marks, ({ cell }) => cell);
  const named = sheet.atlas.cells.filter((cell) => byHex.has(cell) || cell.hex.label);
  const captions = named.flatMap((cell) => {
    const here = byHex.get(cell) ?? [];
    const corners = here.flatMap(({ box }): Point[] => [
      [box.left, box.top],
      [box.right, box.bottom],
    ]);
    const cluster = boxAround(here.length > 0 ? corners : [middleOf(cell)]);
    const around = [cell, ...cell.neighbours]
      .flatMap((near) => (near && byHex.get(near)) ?? [])
      .filter(({ site }) => site)
      .map(({ box }) => box);
    const wanted = here.flatMap(({ site, box }) => {
      const style = site && styleOf(site);
      return style ? [{ ...style, text: site.name, beside: box }] : [];
    });
    const tone = isLand(cell) ? 'ink' : 'waterName';
    const face: Face = { size: 13.5, tone, italic: true };
    if (cell.hex.label) wanted.push({ text: cell.hex.label, face, rank: RANKS.hex, beside: cluster });
    const alike = Map.groupBy(wanted, ({ text }) => text.trim().toLowerCase());
    alike.delete('');
    return [...alike.values()].map((same) => {
      const rank = Math.min(...same.map((each) => each.rank));
      const text = shortened(same[0]!.text, LONGEST_NAME);
      const { beside } = same[0]!;
      const rivals = beside === cluster ? [] : around.filter((box) => box !== beside);
      return { ...same[0]!, text, cluster, rivals, rank: cell === base && rank < RANKS.wayside ? RANKS.base : rank };
    });
  });
  return captions.sort((a, b) => a.rank - b.rank);
}

/** Below, above, right and left of a mark, then nudged sideways and at its corners, each with what it costs. */
const BEARINGS = [
  [0, 1, 0],
  [0, -1, 8],
  [1, 0, 10],
  [-1, 0, 12],
  [0.4, 1, 10],
  [-0.4, 1, 10],
  [0.4, -1, 16],
  [-0.4, -1, 16],
  [1, 0.6, 18],
  [-1, 0.6, 20],
  [1, -0.6, 18],
  [-1, -0.6, 20],
  [0.85, 1, 26],
  [-0.85, 1, 26],
  [0.85, -1, 28],
  [-0.85, -1, 28],
] as const;

function* choicesFor({ text, face, beside, cluster }: Caption): Generator<Label & { cost: number }> {
  for (const lines of settingsOf(text, face)) {
    const width = Math.max(...lines.map((line) => textWidth(line, face))) + 2;
    const height = lines.length * face.size * LEADING;
    const awkward = Math.max(0, width - 75) * 0.6 + (lines.length - 1) * 16;
    if (beside.left === beside.right)
      yield { lines, face, box: boxAt(centreOf(beside), width, height), cost: awkward - 5 };
    for (const [mark, far] of [
      [beside, 0],
      [cluster, 4],
    ] as const) {
      const [x, y] = centreOf(mark);
      const [reachX, reachY] = [
        (mark.right - mark.left + width) / 2 + 2.1,
        (mark.bottom - mark.top + height) / 2 + 2.1,
      ];
      for (const [east, south, cost] of BEARINGS) {
        yield {
          lines,
          face,
          box: boxAt([x + east * reachX, y + south * reachY], width, height),
          cost: cost + far + awkward,
        };
      }
    }
  }
}

/** Whether lettering may go here: on the map, or a little way into a margin if there is one, and over nothing printed. */
export function isOpen({ bounds, style, print }: Sheet, box: Box): boolean {
  const slack = style === 'overlay' ? 0 : 12;
  const within =
    box.left >= bounds.left - slack &&
    box.right <= bounds.right + slack &&
    box.top >= bounds.top - slack &&
    box.bottom <= bounds.bottom + slack;
  return within && print.isFree(box);
}

const gapBetween = (a: Box, b: Box): number =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom, 0);

/** A name with nowhere to go is left out, and so is a minor one that would hide much of a road. */
export function placeLabels(sheet: Sheet, captions: readonly Caption[]): Label[] {
  return captions.flatMap((caption) => {
    let least = caption.rank >= RANKS.wayside ? 85 : Infinity;
    const label = cheapest(choicesFor(caption), ({ box, cost }) => {
      if (cost >= least || !isOpen(sheet, box)) return Infinity;
      const reach = gapBetween(box, caption.beside);
      const misleading = caption.rivals.some((rival) => gapBetween(box, rival) < reach + 2)
        ? 30 + reach * 4
        : reach * 2;
      const total = cost + misleading + sheet.lines.overlap(box) * 1.2 + sheet.numbers.overlap(box) * 0.5;
      if (total >= least) return Infinity;
      return (least = total);
    });
    if (label) reservePrint(sheet, label.box);
    return label ?? [];
  });
}

export function drawLabels({ style }: Sheet, labels: readonly Label[]): string {
  const byFace = Map.groupBy(labels, ({ face }) => faceAttributes(style, face));
  const groups = [...byFace].map(([attributes, alike]) => {
    const texts = alike.flatMap(({ lines, face, box }) =>
      lines.map((line, i) => lettered(line, centreOf(box)[0], box.top + face.size * (i * LEADING + 0.74))),
    );
    return `<g ${attributes}>${texts.join('')}</g>`;
  });
  return groups.join('');
}
