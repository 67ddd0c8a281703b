import type { Cell } from '../../hex/atlas.ts';
import type { Point } from '../../plan/point.ts';
import { escaped } from '../../text/markup.ts';
import { type Linking, NUMERALS } from '../picture.ts';
import { boxAt, cheapest, lineData, moved } from './curves.ts';
import { lettered } from './lettering.ts';
import { colourOf, filled, stroked } from './palette.ts';
import { middleOf, type Sheet } from './sheet.ts';
import type { Site } from './signs.ts';

const SIZE = 8.5;

/** Where a number may stand, from its hex's centre. It leaves the top only to get out of the way. */
const PLACES: Record<'flat' | 'pointy', readonly Point[]> = {
  flat: [
    [0, -23],
    [-8, -23],
    [8, -23],
    [0, 24],
    [-8, 24],
    [8, 24],
    [-14, -13],
    [14, -13],
    [-21, 0],
    [21, 0],
    [-14, 13],
    [14, 13],
  ],
  pointy: [
    [0, -23],
    [-10, -18],
    [10, -18],
    [0, 24],
    [-10, 18],
    [10, 18],
    [-18, -11],
    [18, -11],
    [-18, 11],
    [18, 11],
    [-18, 0],
    [18, 0],
  ],
};

/** Prints every hex's number. One that cannot get clear of the roads and rivers is set on a patch of paper. */
export function numberHexes(sheet: Sheet): string {
  const { atlas, style, busy, lines, print } = sheet;
  const places = PLACES[atlas.grid.top];
  const crowded: string[] = [];
  const texts = atlas.cells.map((cell) => {
    const middle = middleOf(cell);
    const width = cell.number.length * SIZE * 0.56;
    const place = cheapest(places, (step) => {
      const box = boxAt(moved(middle, step), width - 1, SIZE * 0.65);
      return print.overlap(box) * 4 + lines.overlap(box) + places.indexOf(step) * 0.2;
    })!;
    const at = moved(middle, place);
    const box = boxAt(at, width, SIZE * 0.75);
    const text = lettered(cell.number, Math.round(at[0]), Math.round(at[1] + SIZE * 0.36));
    if (lines.overlap(box) > 8 || (style === 'ink' && !busy.isFree(box))) crowded.push(text);
    busy.take(box);
    return text;
  });
  const halos = `<g ${stroked(style, 'verge', 2.4)}>${crowded.join('')}</g>`;
  return `<g font-family="${NUMERALS}" font-size="${SIZE}" ${filled(style, 'number')}>${halos}${texts.join('')}</g>`;
}

/** An unseen hex over each one that the key knows. Its style lights it up, and says nothing that the map needs. */
export function linkHexes(sheet: Sheet, sites: ReadonlyMap<Cell, readonly Site[]>, { href, anchor }: Linking): string {
  const { prefix, style } = sheet;
  const links = sheet.atlas.cells.flatMap((cell) => {
    const [target, id] = [href?.(cell.number), anchor?.(cell.number)];
    if (target === undefined && id === undefined) return [];
    const [x, y] = middleOf(cell).map(Math.round);
    const names = new Set([...(sites.get(cell) ?? []).map(({ name }) => name), cell.hex.label ?? []].flat());
    const title = `<title>${escaped(`${cell.number} ${[...names].join(', ')}`.trim())}</title>`;
    const hex = `<use href="#${prefix}-hex" x="${x}" y="${y}"${id === undefined ? '' : ` id="${escaped(id)}"`}/>`;
    return target === undefined ? hex : `<a href="${escaped(target)}">${title}${hex}</a>`;
  });
  if (links.length === 0) return '';
  const [scope, glow] = [`[id='${prefix}-links']`, colourOf(style, 'crimson')];
  return [
    `<style>${scope} a:hover use,${scope} a:focus-visible use{stroke:${glow};stroke-width:2}`,
    `${scope} :target{stroke:${glow};stroke-width:4;fill:#ffd84d;fill-opacity:.3;scroll-margin:40vh 40vw}</style>`,
    `<defs><path id="${prefix}-hex" d="${lineData(sheet.corners)}z"/></defs>`,
    `<g id="${prefix}-links" pointer-events="all">${links.join('')}</g>`,
  ].join('');
}
