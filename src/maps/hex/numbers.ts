import type { Cell } from '../../hex/atlas.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { escaped } from '../../text/markup.ts';
import { boxAt, cheapest, lineData, moved } from '../curves.ts';
import { type Linking, NUMERALS } from '../picture.ts';
import { lettered } from './lettering.ts';
import { colourOf, filled, stroked } from './palette.ts';
import { middleOf, type Sheet } from './sheet.ts';
import type { Site } from './signs.ts';

const SIZE = 8.5;
const USUAL: Point = [0, -23];

const mirrored = (...places: Point[]): Point[] => [
  USUAL,
  ...places.flatMap(([x, y]): Point[] => [
    [-x, y],
    [x, y],
  ]),
];

/** Where a number may stand, from its hex's centre. It leaves the top only to get out of the way. */
const PLACES: Record<'flat' | 'pointy', readonly Point[]> = {
  flat: mirrored([8, -23], [13, -16], [16, -10], [20, -3], [17, 8], [14, 14], [0, 21], [8, 21]),
  pointy: mirrored([9, -19], [17, -13], [18, -6], [18, 1], [18, 10], [0, 22], [10, 18]),
};

const boxOf = (cell: Cell, step: Point): Box =>
  boxAt(moved(middleOf(cell), step), cell.number.length * SIZE * 0.56, SIZE * 0.7);

/** Asks names to leave each number its usual place if they can. */
export function holdNumberPlaces(sheet: Sheet): void {
  for (const cell of sheet.atlas.cells) sheet.numbers.take(boxOf(cell, USUAL));
}

/** Prints every hex's number. One that cannot get clear of roads, rivers and marks is set on a patch of paper. */
export function numberHexes(sheet: Sheet): string {
  const { atlas, style, busy, lines, print } = sheet;
  const places = PLACES[atlas.grid.top];
  const crowded: string[] = [];
  const texts = atlas.cells.map((cell) => {
    const place = cheapest(places, (step) => {
      const box = boxOf(cell, step);
      return print.overlap(box) * 4 + lines.overlap(box) + places.indexOf(step) * 0.4;
    })!;
    const [at, box] = [moved(middleOf(cell), place), boxOf(cell, place)];
    const text = lettered(cell.number, Math.round(at[0]), Math.round(at[1] + SIZE * 0.36));
    if (lines.overlap(box) + print.overlap(box) > 8 || (style === 'ink' && !busy.isFree(box))) crowded.push(text);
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
    `${scope} :target{stroke:${glow};stroke-width:3;stroke-opacity:.8;fill:#ffd84d;fill-opacity:.3;scroll-margin:40vh 40vw}</style>`,
    `<defs><path id="${prefix}-hex" d="${lineData(sheet.corners)}z"/></defs>`,
    `<g id="${prefix}-links" pointer-events="all">${links.join('')}</g>`,
  ].join('');
}
