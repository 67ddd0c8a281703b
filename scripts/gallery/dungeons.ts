import { delveDungeon } from '../../src/dungeon/delve/delve.ts';
import { digFor, stockDungeon } from '../../src/dungeon/dungeon.ts';
import { drawPlan, type PlanStyle } from '../../src/maps/plan/draw.ts';
import { unhidden } from '../../src/plan/unhidden.ts';
import { startDraft } from '../../src/region/start.ts';
import { allThemes } from '../../src/theme/theme.ts';
import type { Exhibits } from '../gallery.ts';

interface Variant {
  readonly areas: number;
  /** For a planned dungeon. A delve has the levels that its dice give it. */
  readonly levels?: number;
  readonly style?: PlanStyle;
  /** The players' version is shown after the referee's. */
  readonly players?: boolean;
}

const VARIANTS: readonly Variant[] = [
  { areas: 6 },
  { areas: 12 },
  { areas: 12, style: 'blue' },
  { areas: 18 },
  { areas: 24 },
  { areas: 24, players: true },
  { areas: 24, style: 'blue', players: true },
  { areas: 30 },
  { areas: 36 },
  { areas: 36, levels: 2 },
  { areas: 72, levels: 3, style: 'blue' },
];

export const exhibits: Exhibits = function* (seed, prefix) {
  let turn = 0;
  for (const manner of ['planned', 'delved']) {
    for (const { areas, levels = 1, style, players } of VARIANTS) {
      const draft = startDraft({ seed: `${seed} ${turn}` });
      const themes = allThemes(draft.tables);
      const theme = themes[turn++ % themes.length]!;
      const making = draft.begin('dungeon', undefined, '');
      const commission = { theme, level: theme.levels.low };
      const { name } =
        manner === 'delved'
          ? delveDungeon(making, commission, areas)
          : stockDungeon(making, digFor(making, theme, areas, levels), commission);
      const plans = Object.values(draft.campaign.entities).flatMap((entity) =>
        entity.kind === 'floor' ? [entity.plan] : [],
      );
      for (const reader of players ? ['referee', 'players'] : ['referee']) {
        const label = (id: string): string | undefined =>
          reader === 'referee' ? String(draft.get(id, 'area').number) : undefined;
        for (const [i, plan] of (reader === 'referee' ? plans : unhidden(plans)).entries()) {
          yield {
            caption: `${theme.name}, ${manner}, ${areas} areas, for the ${reader}`,
            picture: drawPlan(plan, { title: name, subtitle: `Level ${i + 1}`, style, label, prefix: prefix() }),
          };
        }
      }
    }
  }
};
