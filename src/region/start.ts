import { Draft } from '../campaign/draft.ts';
import { FORMAT } from '../campaign/format.ts';
import type { Campaign } from '../campaign/model.ts';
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
  /** Told of each stage as it starts, and of how much of the whole is done, from 0 to 1. */
  readonly onProgress?: ((stage: string, fraction: number) => void) | undefined;
}

export function startDraft(options: CommonOptions, terrain?: TerrainMap): Draft {
  const campaign: Campaign = {
    format: FORMAT,
    seed: options.seed,
    revision: 0,
    settings: settle(options),
    root: '',
    grid: terrain?.grid ?? { top: 'flat', shifted: 'even' },
    hexes: terrain?.hexes ?? {},
    entities: {},
    rows: {},
    tables: [...(options.tables ?? [])],
    history: [],
  };
  return new Draft(campaign, builtInTables(campaign.tables));
}
