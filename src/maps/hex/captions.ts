import { SETTLEMENT_SIZES } from '../../campaign/vocabulary.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import { type Box, boxAround } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { type Face, shortened } from './lettering.ts';
import type { Mark } from './marks.ts';
import { middleOf, type Sheet } from './sheet.ts';
import type { Site } from './signs.ts';

/** A name that would like to be beside a mark, or in the middle of a hex. */
export interface Caption {
  readonly text: string;
  readonly face: Face;
  /** The size that it would rather be on a vast map, if there is room. */
  readonly grandSize?: number;
  /** The lowest go first, and so get the best places. */
  readonly rank: number;
  readonly beside: Box;
  /** Around every mark in the hex. */
  readonly cluster: Box;
  /** The other marks that it might be taken to name. */
  readonly rivals: readonly Box[];
}

export const RANKS = { base: 0, city: 1, town: 2, castle: 3, dungeon: 4, hex: 5, village: 6, wayside: 12 } as const;

const LONGEST_NAME = 48;
const PLAIN: Face = { size: 13, tone: 'ink' };

function styleOf(site: Site, zoom: number): Pick<Caption, 'face' | 'grandSize' | 'rank'> | undefined {
  switch (site.kind) {
    case 'settlement':
      if (site.fate === 'deserted') return { rank: RANKS.village + 4, face: { ...PLAIN, italic: true } };
      if (site.size === 'city')
        return { rank: RANKS.city, grandSize: 15 * zoom, face: { ...PLAIN, size: 18, bold: true, spacing: 0.4 } };
      if (site.size === 'town')
        return { rank: RANKS.town, grandSize: 8 * zoom, face: { ...PLAIN, size: 16, bold: true } };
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
      const style = site && styleOf(site, sheet.zoom);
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
