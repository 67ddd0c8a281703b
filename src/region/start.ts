import { Draft } from '../campaign/draft.ts';
import { settle, type Settings } from '../campaign/settings.ts';
import { builtInTables } from '../content/built-in.ts';
import type { TerrainMap } from '../hex/model.ts';
import type { Table } from '../tables/model.ts';

/** What every kind of campaign may be given. */
export interface CommonOptions extends Partial<Settings> {
  /** The same seed and options always give the same campaign. */
  readonly seed: string;
  /** The referee's own tables and themes. */
  readonly tables?: readonly Table[] | undefined;
  /** The name of the theme for every dungeon. Without one, each gets a theme that suits it. */
  readonly theme?: string | undefined;
}

export function startDraft(options: CommonOptions, terrain?: TerrainMap): Draft {
  const houseRules = options.tables ?? [];
  return new Draft({
    seed: options.seed,
    settings: settle(options),
    houseRules,
    tables: builtInTables(houseRules),
    terrain,
  });
}
