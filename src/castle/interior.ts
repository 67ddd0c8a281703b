import { strengthOf } from '../cast/bands.ts';
import { digFor, type Ground, stockDungeon } from '../dungeon/dungeon.ts';
import { chooseTheme } from '../theme/choose.ts';
import { Dealer } from '../theme/dealer.ts';
import { DEFAULT_THEME, type Theme, themeNamed } from '../theme/theme.ts';
import { rollMenace } from '../wilderness/sites/wild.ts';
import type { Seat } from './castle.ts';
import { keyHousehold } from './household.ts';
import { layOutCastle } from './plan/castle.ts';
import type { CastleLayout } from './plan/roles.ts';
import { castleRule } from './position.ts';
import { undermine } from './tunnels.ts';

/** Draws up a castle's plans and keys its rooms. `theme` is the referee's choice for any that is stocked as a dungeon. */
export function buildInterior(seat: Seat, theme?: Theme): void {
  const { making, castle, facts, locale } = seat;
  const ruined = castle.inhabitants === 'deserted' || castle.inhabitants === 'monster';
  const plain = themeNamed(making.tables, DEFAULT_THEME);
  let layout = layOutCastle(making.stream, facts.defences, {
    ruined,
    eastern: making.draft.settings.setting === 'eastern',
  });
  if (castle.tunnelLevels > 0) {
    const areas = Array.from({ length: castle.tunnelLevels }, () => castleRule(making, 'Areas on a tunnel level'));
    layout = undermine(
      layout,
      digFor(
        making,
        plain,
        areas.reduce((sum, each) => sum + each),
        areas.length,
      ),
    );
  }
  if (!ruined) return keyHousehold(seat, layout, plain);

  const dungeon = making.child('dungeon', 'ruin');
  const { level, terrain } = locale;
  // A theme's rooms and clues speak of its own kind of master, which a monster from the wilds is not.
  const stocked =
    theme ?? (castle.inhabitants === 'monster' ? plain : chooseTheme(dungeon, { level, terrain, within: 'castle' }));
  const holder =
    castle.inhabitants === 'monster' ? rollMenace(dungeon, terrain, strengthOf(dungeon, 'Boss', level)) : undefined;
  stockDungeon(dungeon, ruinedGround(layout, stocked), {
    theme: stocked,
    level,
    name: castle.name,
    hex: castle.hex ?? undefined,
    holder,
    story: 'Castle',
  });
}

function ruinedGround(layout: CastleLayout, theme: Theme): Ground {
  const dealer = new Dealer(theme);
  return {
    ...layout,
    roomFor(key) {
      const role = layout.roles.get(key);
      return role && ((area, variables) => dealer.any(area, 'name', `Ruined Castle Room: ${role}`, { variables }));
    },
  };
}
