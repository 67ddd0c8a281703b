import type { Making } from '../campaign/draft.ts';
import type { Campaign } from '../campaign/model.ts';
import { wholeFrom } from '../campaign/settings.ts';
import { delveDungeon } from '../dungeon/delve/delve.ts';
import { type Commission, digFor, type Ground, type Placement, stockDungeon } from '../dungeon/dungeon.ts';
import { dungeonRule } from '../dungeon/rooms.ts';
import { InputError } from '../input/error.ts';
import { LIMITS, refuseOver } from '../input/limits.ts';
import type { DungeonMap } from '../plan/read/dungeon-map.ts';
import { chooseTheme } from '../theme/choose.ts';
import { type Theme, themeNamed } from '../theme/theme.ts';
import { DUNGEON_ENTRANCE } from '../wilderness/roads/orders.ts';
import { checkOrders } from './orders.ts';
import { entranceLook } from './sites.ts';
import { type CommonOptions, startDraft } from './start.ts';

/** What the referee places before the rest is stocked. Both go by the numbers of the areas. */
export interface HandPlaced {
  readonly placed?: ReadonlyMap<number, Placement> | undefined;
  readonly greatHoard?: number | undefined;
}

export interface DungeonOptions extends CommonOptions, HandPlaced {
  readonly name?: string | undefined;
  /** Rolled if it is not given. For a delve it is a target. */
  readonly areas?: number | undefined;
  readonly levels?: number | undefined;
  /** The referee's own map, from `readDungeonMap`. */
  readonly map?: DungeonMap | undefined;
  /** Grows the map roll by roll from the theme's dice. */
  readonly delve?: boolean | undefined;
}

export interface StockOptions extends CommonOptions, HandPlaced {
  readonly name?: string | undefined;
  readonly areas?: number | undefined;
  /** The map's room numbers, nearest the entrance first. Any of 1 to `areas` that are left out follow in order. */
  readonly order?: readonly number[] | undefined;
}

export function beginDungeon(
  options: CommonOptions & HandPlaced & { name?: string | undefined },
  within?: 'masonry',
): [Making<'dungeon'>, Commission] {
  const draft = startDraft(options);
  checkOrders(draft.tables);
  const dungeon = draft.begin('dungeon', undefined, '');
  const { level } = draft.settings;
  const theme =
    options.theme === undefined ? chooseTheme(dungeon, { level, within }) : themeNamed(draft.tables, options.theme);
  return [dungeon, { theme, level, name: options.name, placed: options.placed, greatHoard: options.greatHoard }];
}

export function rollWayIn(dungeon: Making, theme: Theme): Pick<Commission, 'entrance' | 'look'> {
  const only = (kind: string): boolean => theme.entrances.length === 0 || theme.entrances.includes(kind.toLowerCase());
  const [entrance] = DUNGEON_ENTRANCE.roll(dungeon, 'entrance', { only });
  return {
    entrance,
    look: entranceLook(dungeon, entrance, new Set(theme.terrains.slice(0, 1))),
  };
}

function stock(dungeon: Making<'dungeon'>, ground: Ground, commission: Commission): Campaign {
  const numbers = new Set(ground.areas.map((key, i) => ground.numbers?.get(key) ?? i + 1));
  for (const number of [...(commission.placed?.keys() ?? []), commission.greatHoard]) {
    if (number === undefined || numbers.has(number)) continue;
    throw new InputError(
      `There is no area ${number} to place anything in. The areas run from ${Math.min(...numbers)} to ${Math.max(...numbers)}.`,
    );
  }
  stockDungeon(dungeon, ground, commission);
  return dungeon.draft.campaign;
}

/** A map's own monsters and traps are placed as if by hand, unless the referee says otherwise. The hardest is the boss. */
function withOccupants(
  { layout, numbers, occupants }: DungeonMap,
  { placed = new Map(), greatHoard }: HandPlaced,
): HandPlaced {
  const own = layout.areas.flatMap((key, i) => {
    const [number, occupant] = [numbers.get(key) ?? i + 1, occupants.get(key)];
    return occupant && !placed.has(number) ? [[number, occupant] as const] : [];
  });
  const hardest = own
    .filter(([, { challenge }]) => challenge > 0)
    .sort(([, a], [, b]) => a.challenge - b.challenge)
    .at(-1);
  return { placed: new Map<number, Placement>([...own, ...placed]), greatHoard: greatHoard ?? hardest?.[0] };
}

/** One dungeon: planned to an exact size, on the referee's map, or grown as a delve. */
export function generateDungeon(options: DungeonOptions): Campaign {
  const { map, delve, levels } = options;
  refuseOver('areas', options.areas ?? 0);
  refuseOver('levels', levels ?? 0);
  if (map && (delve || options.areas !== undefined || levels !== undefined)) {
    throw new InputError(
      'A map already has its areas and levels, and cannot be delved. Leave out the map, or the other options.',
    );
  }
  if (delve && (levels !== undefined || options.placed?.size || options.greatHoard !== undefined)) {
    throw new InputError(
      'A delve rolls its own levels and contents as it goes. Leave out the levels and anything placed by hand.',
    );
  }
  const [dungeon, commission] = beginDungeon(options, map && 'masonry');
  const { theme } = commission;
  if (map) {
    const look = map.story ? [map.story] : [];
    return stock(
      dungeon,
      { ...map.layout, numbers: map.numbers, notes: map.notes },
      { ...commission, ...withOccupants(map, options), name: options.name ?? map.title, look },
    );
  }
  const wayIn = rollWayIn(dungeon, theme);
  if (delve) {
    delveDungeon(
      dungeon,
      { ...commission, ...wayIn },
      options.areas === undefined ? undefined : wholeFrom('The number of areas', options.areas, 1),
    );
    return dungeon.draft.campaign;
  }
  const areas =
    options.areas ??
    Math.max(
      dungeon.roll('areas', 'Dungeon Size').amount('Areas'),
      (levels ?? 0) * dungeonRule(dungeon, 'Least areas on a level'),
    );
  const floors =
    levels ?? Math.min(LIMITS.levels.most, Math.ceil(areas / dungeonRule(dungeon, 'Most areas on a level')));
  return stock(dungeon, digFor(dungeon, theme, wholeFrom('The number of areas', areas, 1), floors), {
    ...commission,
    ...wayIn,
  });
}

/** A full key for a map that is drawn on paper. Its areas are made, and so stored, nearest the entrance first. */
export function stockPaperMap(options: StockOptions): Campaign {
  const { order = [], areas = order.length } = options;
  refuseOver('areas', areas);
  wholeFrom('The number of areas', areas, 1);
  const numbers = new Set(order.map((number) => wholeFrom('A room number', number, 0)));
  if (numbers.size < order.length)
    throw new InputError(
      `The order has room ${order.find((number, i) => order.indexOf(number) < i)} twice. List each room once.`,
    );
  if (numbers.size < areas) for (let number = 1; number <= areas; number++) numbers.add(number);
  if (numbers.size !== areas) {
    throw new InputError(
      `The order does not fit ${areas} areas. List all ${areas} room numbers, or only some of those from 1 to ${areas}.`,
    );
  }
  const keys = new Map(numbers.values().map((number) => [String(number), number]));
  const [dungeon, commission] = beginDungeon(options, 'masonry');
  return stock(dungeon, { floors: [], areas: [...keys.keys()], numbers: keys }, commission);
}
