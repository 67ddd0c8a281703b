import type { Lookup } from '../../campaign/lookup.ts';
import { boxAround } from '../../plan/geometry.ts';
import { escaped } from '../../text/markup.ts';
import { LETTERING, type Linking, NUMERALS, type Picture, rounded } from '../picture.ts';

export interface RegionOptions extends Linking {
  readonly style?: 'colour' | 'ink' | 'overlay';
  readonly fealty?: boolean;
}

const TINTS = {
  plains: '#e4e3b4',
  forest: '#b3c890',
  jungle: '#93b88c',
  hills: '#dccb9c',
  mountains: '#c6b9a6',
  swamp: '#b4c4ae',
  desert: '#f1ddaa',
  tundra: '#e4e8e2',
  water: '#b5d3d8',
};

/** Draws whatever the campaign holds. */
export function drawRegion(lookup: Lookup, options: RegionOptions = {}): Picture {
  const { cells, byNumber, grid } = lookup.atlas;
  const box = boxAround([[cells[0]?.x ?? 0, cells[0]?.y ?? 0], ...cells.map(({ x, y }) => [x, y] as const)]);
  const at = (hex: string): string =>
    `${rounded((byNumber.get(hex)!.x - box.left + 1) * 60)} ${rounded((byNumber.get(hex)!.y - box.top + 1) * 60)}`;
  const outline =
    grid.top === 'flat'
      ? 'M-34.6 0l17.3-30h34.6l17.3 30-17.3 30h-34.6z'
      : 'M0-34.6l30 17.3v34.6l-30 17.3-30-17.3v-34.6z';
  const hexes = cells.map(({ number, hex }) => {
    const [href, anchor] = [options.href?.(number), options.anchor?.(number)];
    const tile = `<g transform="translate(${at(number)})"${anchor ? ` id="${escaped(anchor)}"` : ''}><path d="${outline}" fill="${TINTS[hex.terrain]}" stroke="#998"/><text y="-19" font-family="${NUMERALS}" font-size="8">${escaped(number)}</text></g>`;
    return href ? `<a href="${escaped(href)}">${tile}</a>` : tile;
  });
  const lines = lookup
    .all('river', 'path')
    .map(
      (line) =>
        `<path d="M${line.hexes.map(at).join(' ')}" fill="none" stroke-width="3" stroke="${line.kind === 'river' ? '#59b' : '#843'}"/>`,
    );
  const names = lookup
    .all('settlement', 'castle', 'ruin')
    .flatMap(({ hex, name }) => (hex ? [`<text transform="translate(${at(hex)})">${escaped(name)}</text>`] : []));
  const [width, height] = [Math.ceil((box.right - box.left + 2) * 60), Math.ceil((box.bottom - box.top + 2) * 60)];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${LETTERING}" text-anchor="middle">${[...hexes, ...lines, ...names].join('')}</svg>`;
  return { svg, width, height };
}
