import type { Making } from '../campaign/draft.ts';
import { flatDie } from '../dice/ranges.ts';
import { Lottery } from '../tables/lottery.ts';
import type { Table } from '../tables/model.ts';
import { allThemes, DEFAULT_THEME, type Theme } from './theme.ts';

export interface Situation {
  readonly level: number;
  readonly terrain?: string | undefined;
  readonly entrance?: string | undefined;
  /** The map is given, so only a theme for such a place will do. */
  readonly within?: 'masonry' | 'castle' | undefined;
}

/** Rolls on a table made up of the themes that suit a place, with more faces for those that suit it better. */
export function chooseTheme(making: Making, { level, terrain, entrance, within }: Situation): Theme {
  const { draft } = making;
  const themes = allThemes(draft.tables);
  const fits = ({ name, layout, entrances }: Theme): boolean =>
    within === 'castle'
      ? name === DEFAULT_THEME || entrances.includes('castle ruins')
      : name !== DEFAULT_THEME && (!within || layout === 'built');
  const own = themes.filter(fits);
  const named = own.length > 0 ? own : themes;
  const uses = draft.themeUses;
  const misfit = (theme: Theme): number => Math.max(0, 2 * (theme.levels.low - level), level - theme.levels.high);
  // A theme that the campaign has used counts as a worse fit, so that neighbouring dungeons differ.
  const cost = (theme: Theme): number => misfit(theme) + Math.min(3, 2 * (uses.get(theme.name) ?? 0));
  const least = Math.min(...named.map(cost));
  const suited = named.filter((theme) => cost(theme) === least);

  let faces = 0;
  const rows = suited.map(({ name, terrains, entrances }) => {
    const match = (wanted: readonly string[], found = '', rule: string): number =>
      wanted.includes(found.toLowerCase()) ? making.rule('Theme Fit', rule) : 1;
    const min = faces + 1;
    faces += match(terrains, terrain, 'Terrain') * match(entrances, entrance, 'Entrance');
    return { min, max: faces, cells: [name] };
  });
  const table: Table = { name: 'Themes that suit', dice: flatDie(1, faces), columns: ['Theme'], rows };
  const lottery = new Lottery(table);
  making.field = 'theme';
  const theme = suited[lottery.rowAt(making.onTable(lottery, lottery.plainThrow, table)!)]!;
  uses.set(theme.name, (uses.get(theme.name) ?? 0) + 1);
  return theme;
}
