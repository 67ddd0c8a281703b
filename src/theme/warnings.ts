import { quoted, type Warning } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import { PROP_KINDS } from '../plan/vocabulary.ts';
import type { Table } from '../tables/model.ts';
import { nameKey } from '../tables/names.ts';
import { readProp } from './props.ts';

export const SETTINGS = [
  'Summary',
  'Levels',
  'Terrain',
  'Entrances',
  'Layout',
  'Exits',
  'Chambers before dead ends',
  'Target areas',
];

export function unknownSettings({ rows }: Table, file: string): Warning[] {
  return rows.flatMap(({ cells: [name = ''], line }) => {
    if (SETTINGS.some((setting) => nameKey(setting) === nameKey(name))) return [];
    const hint = didYouMean(name, SETTINGS) || ` The settings are ${SETTINGS.join(', ')}.`;
    return { file, line, message: `${quoted(name)} is no setting of a theme, so it is passed over.${hint}` };
  });
}

export function unknownProps({ columns, rows }: Table, file: string): Warning[] {
  const column = columns.findIndex((header) => nameKey(header) === 'props');
  return rows.flatMap(({ cells: { [column]: cell = '' }, line }) =>
    // What a template gives is not known until it is rolled.
    (cell.includes('{') ? [] : cell.toLowerCase().split(',')).flatMap((item) => {
      const { word, kind } = readProp(item.trim());
      if (kind || !/\p{L}/u.test(word) || word === 'none') return [];
      const hint = didYouMean(word, PROP_KINDS) || ` The props are ${PROP_KINDS.join(', ')}.`;
      return { file, line, message: `${quoted(word)} cannot be drawn, so it is left off the map.${hint}` };
    }),
  );
}
