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

/** A level too few for a theme is as bad as this many too many. */
const TOO_HARD = 2;
/** Creatures can be made stronger, so a theme still serves this far above its levels. */
const MOST_LEVELS_OUTGROWN = 6;
/** Themes whose costs are this close are told apart by terrain and entrance. */
const LEEWAY = 1.2;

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
  const misfit = ({ levels }: Theme): number => Math.max(0, TOO_HARD * (levels.low - level), level - levels.high);
  const best = Math.min(...named.map(misfit));
  const near = named.filter(
    (theme) => misfit(theme) <= best + (theme.levels.low > level ? TOO_HARD : MOST_LEVELS_OUTGROWN),
  );
  // Each use makes a theme dearer, so that the themes take turns and the better fits come round more often.
  const cost = (theme: Theme): number => (2 + misfit(theme)) * (1 + (uses.get(theme.name) ?? 0));
  const least = Math.min(...near.map(cost));
  const suited = near.filter((theme) => cost(theme) <= least * LEEWAY);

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
