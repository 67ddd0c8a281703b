import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import { strengthOf } from '../cast/bands.ts';
import { type Commission, digFor, type Ground, stockDungeon } from '../dungeon/dungeon.ts';
import { DIRECTIONS, directionVector, isLand } from '../hex/atlas.ts';
import { snapped } from '../plan/geometry.ts';
import type { Point } from '../plan/point.ts';
import { chooseTheme } from '../theme/choose.ts';
import { Dealer } from '../theme/dealer.ts';
import { DEFAULT_THEME, type Theme, themeNamed } from '../theme/theme.ts';
import { rollMenace } from '../wilderness/sites/wild.ts';
import type { Seat } from './castle.ts';
import { keyHousehold } from './household.ts';
import { layOutCastle } from './plan/castle.ts';
import { allRound, dot } from './plan/sides.ts';
import { castleRule } from './position.ts';
import { undermine } from './tunnels.ts';

export const isRuined = ({ inhabitants }: Castle): boolean => inhabitants === 'deserted' || inhabitants === 'monster';

/** The side of the plan that the sea is on, which agrees with the hex map if there is one. */
function seaward({ draft, stream }: Making, { hex }: Castle): Point {
  const neighbours = hex === null ? [] : (draft.atlas.byNumber.get(hex)?.neighbours ?? []);
  const wet = DIRECTIONS.filter((side) => neighbours[side] && !isLand(neighbours[side]));
  const wetness = (way: Point): number =>
    wet.reduce((sum, side) => sum + Math.max(0, dot(way, directionVector(draft.atlas.grid, side))), 0);
  return snapped(...stream.shuffled(allRound(4)).reduce((best, way) => (wetness(way) > wetness(best) ? way : best)));
}

/** A castle's floors, with any tunnels under them. */
export function planCastle(making: Making, castle: Castle): Ground {
  const layout = layOutCastle(making.stream, castle, {
    ruined: isRuined(castle),
    eastern: making.draft.settings.setting === 'eastern',
    country: { land: castle.land, ...(castle.coast && { sea: seaward(making, castle) }) },
  });
  if (castle.tunnelLevels === 0) return layout;
  const levels = Array.from({ length: castle.tunnelLevels }, () => castleRule(making, 'Areas on a tunnel level'));
  const areas = levels.reduce((sum, each) => sum + each);
  return undermine(layout, digFor(making, themeNamed(making.tables, DEFAULT_THEME), areas, levels.length));
}

/** Draws up a castle's plans and keys its rooms. `theme` is the referee's choice for any that is stocked as a dungeon. */
export function buildInterior(seat: Seat, theme?: Theme): void {
  const { making, castle, locale } = seat;
  const ground = planCastle(making, castle);
  if (!isRuined(castle)) return keyHousehold(seat, ground, themeNamed(making.tables, DEFAULT_THEME));
  stockRuin(making.child('dungeon', 'ruin'), castle, ground, { level: locale.level, theme });
}

/** Stocks a deserted or monster-held castle as a dungeon. */
export function stockRuin(
  dungeon: Making<'dungeon'>,
  castle: Castle,
  ground: Ground,
  given: Pick<Commission, 'level' | 'placed'> & { theme: Theme | undefined },
): void {
  const { level } = given;
  const { land: terrain, name, inhabitants } = castle;
  const wild = inhabitants === 'monster';
  // A theme's rooms and clues speak of its own kind of master, which a monster from the wilds is not.
  const theme =
    given.theme ??
    (wild ? themeNamed(dungeon.tables, DEFAULT_THEME) : chooseTheme(dungeon, { level, terrain, within: 'castle' }));
  const holder = wild
    ? rollMenace(dungeon, terrain === 'water' ? 'swamp' : terrain, strengthOf(dungeon, 'Boss', level))
    : undefined;
  const dealer = new Dealer(theme);
  const roomFor: Ground['roomFor'] = (key) => ruinedRoom(dealer, ground.roles?.get(key));
  stockDungeon(
    dungeon,
    { ...ground, roomFor },
    { ...given, theme, name, hex: castle.hex ?? undefined, holder, story: 'Castle' },
  );
}

/** How a room of a ruined castle gets its function. One in the tunnels has no role, and gets it as any dungeon's does. */
export function ruinedRoom(dealer: Dealer, role: string | undefined): ReturnType<NonNullable<Ground['roomFor']>> {
  return role === undefined
    ? undefined
    : (area, variables) => dealer.any(area, 'name', `Ruined Castle Room: ${role}`, { variables });
}
