import type { Making } from '../campaign/draft.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Contents } from '../campaign/vocabulary.ts';
import type { Named } from '../cast/creatures.ts';
import type { Layout } from '../plan/model.ts';
import { allot } from '../stocking/allot.ts';
import { eveningsFor, inProportion, type Part, partsOf } from '../stocking/budget.ts';
import { Orders } from '../tables/orders.ts';
import type { Result, Variables } from '../tables/result.ts';
import type { Text } from '../text/spans.ts';
import { Dealer } from '../theme/dealer.ts';
import type { Section } from '../theme/sections.ts';
import type { Theme } from '../theme/theme.ts';
import { type Brief, keyArea } from './area.ts';
import { layClues } from './clues.ts';
import { explainDoors, hangDoors } from './doors.ts';
import { Escalation } from './encounters.ts';
import { chambersOf, storeFloors } from './floors.ts';
import { layOutDungeon } from './layout/dungeon.ts';
import { dungeonRule } from './rooms.ts';
import { rollStory } from './story.ts';
import { waysOf } from './ways.ts';

/** What the referee puts in an area by hand. */
export interface Placement {
  readonly contents?: Contents | undefined;
  /** A hoard of just this worth. */
  readonly treasureGp?: number | undefined;
  /** The creature, or the words for the trap, special or dressing. */
  readonly text?: string | undefined;
}

/** The areas to stock. A map on paper has no floors. */
export interface Ground extends Layout {
  /** By area key, where they are not simply counted from the entrance. */
  readonly numbers?: ReadonlyMap<string, number>;
  readonly notes?: ReadonlyMap<string, readonly string[]>;
  readonly roles?: ReadonlyMap<string, string>;
  readonly floorNames?: readonly string[];
  /** Its doorways are still to have their doors rolled. */
  readonly undoored?: boolean;
  /** An area's function, where the plan has already decided that. */
  readonly roomFor?: (key: string) => ((area: Making<'area'>, variables: Variables) => Result) | undefined;
}

/** What is known of a dungeon before it is rolled. */
export interface Commission {
  readonly theme: Theme;
  readonly level: number;
  readonly name?: string | undefined;
  readonly hex?: string | undefined;
  readonly entrance?: string | undefined;
  readonly look?: Text | undefined;
  /** The creature that holds it, in place of the theme's boss. */
  readonly holder?: Named | undefined;
  /** The start of the names of its Builders and Falls tables, where they are not the theme's. */
  readonly story?: string;
  /** By area number. */
  readonly placed?: ReadonlyMap<number, Placement> | undefined;
  /** The number of the area that holds the largest hoard. */
  readonly greatHoard?: number | undefined;
}

export const CHAMBER_SIZES = ['small', 'medium', 'large', 'huge'] as const;
export const CHAMBER_SHAPES = ['rectangle', 'round', 'octagon', 'apsed', 'cross', 'ell', 'pillared', 'chasm'] as const;

/** Geometry records no rolls, so the layout is handed a section's odds as weights. */
function weightsOf<Word extends string>(
  making: Making,
  theme: Theme,
  section: Section,
  words: readonly Word[],
): Partial<Record<Word, number>> {
  const orders = Orders.of(theme.tables(section)[0]!, words);
  return Object.fromEntries(words.map((word) => [word, orders.waysOf(making, word)])) as Record<Word, number>;
}

/** Digs a plan with exactly this many areas and levels, in the theme's manner. */
export function digFor(making: Making, theme: Theme, areas: number, levels: number): Ground {
  const sizes = weightsOf(making, theme, 'Chamber Sizes', CHAMBER_SIZES);
  const shapes = weightsOf(making, theme, 'Chamber Shapes', CHAMBER_SHAPES);
  const layout = layOutDungeon(making.stream, { areas, levels, style: theme.layout, sizes, shapes });
  // A cave needs many squares to look like one, and at ten feet each it would dwarf what its key describes.
  const floors =
    theme.layout === 'caves' ? layout.floors.map((plan) => ({ ...plan, feetPerSquare: 5 })) : layout.floors;
  return { areas: layout.areas, floors, undoored: true };
}

/** The dungeon's own entity: its story and its budget. */
export function foundDungeon(
  dungeon: Making<'dungeon'>,
  dealer: Dealer,
  commission: Commission,
  parts: readonly Part[],
  ground: Dungeon['ground'],
): Dungeon {
  const { theme, level, hex, entrance, look = [] } = commission;
  const areas = parts.reduce((sum, part) => sum + part.areas, 0);
  return dungeon.done({
    // A look with no entrance is what the referee's own map says of the place.
    ...rollStory(dungeon, dealer, { ...commission, told: look.length > 0 && entrance === undefined }),
    hex,
    theme: theme.name,
    ground,
    entrance,
    look,
    level,
    party: dungeon.draft.settings.party,
    budgetGp: parts.reduce((sum, part) => sum + part.budgetGp, 0),
    neededXp: parts.reduce((sum, part) => sum + part.neededXp, 0),
    evenings: eveningsFor(dungeon, areas),
  });
}

/** Stocks and keys a dungeon on ground that is already laid out. */
export function stockDungeon(dungeon: Making<'dungeon'>, ground: Ground, commission: Commission): Dungeon {
  const { theme, level } = commission;
  const dealer = new Dealer(theme);
  const escalation = new Escalation(theme);
  const parts = partsOf(dungeon, ground.areas.length, level);
  const entity = foundDungeon(dungeon, dealer, commission, parts, ground.undoored ? 'planned' : 'given');

  const makings = ground.areas.map((key, i) => dungeon.child('area', ground.numbers?.get(key) ?? i + 1));
  const ruined = entity.parent !== undefined && dungeon.draft.get(entity.parent).kind === 'ruin';
  const funded = ruined ? parts.map((part) => inProportion(dungeon, part)) : parts;
  const briefs = briefAreas(dungeon, ground, commission, funded, escalation, makings);
  const keyed = makings.map((area, i) => keyArea(area, dealer, briefs[i]!));
  entity.budgetGp = briefs.reduce((sum, { treasureGp }) => sum + treasureGp, 0);
  const areas = keyed.map(([area]) => area);

  const ways = ground.floors.length > 0 ? waysOf(ground) : undefined;
  if (ways && ground.undoored) hangDoors(dungeon, theme, ways, areas);
  if (ways) explainDoors(dealer, ways, areas, makings);
  layClues(dungeon, dealer, areas, makings, ways);
  storeFloors(dungeon, ground.floors, new Map(ground.areas.map((key, i) => [key, keyed[i]!])), ground.floorNames);
  escalation.wandering(dungeon, dungeonRule(dungeon, 'Wandering monsters'), level);
  return entity;
}

/** Shares the contents, the treasure and the boss out among the areas. */
function briefAreas(
  dungeon: Making,
  ground: Ground,
  { theme, placed, greatHoard, holder }: Commission,
  parts: readonly Part[],
  escalation: Escalation,
  makings: readonly Making<'area'>[],
): Brief[] {
  const chambers = chambersOf(ground.floors);
  const numbers = ground.areas.map((key, i) => ground.numbers?.get(key) ?? i + 1);
  const allotments = allot(
    dungeon,
    parts,
    numbers.map((number) => ({ ...placed?.get(number), greatHoard: number === greatHoard })),
  );
  const monsters = [...allotments.keys()].filter((i) => allotments[i]!.contents === 'monster');
  const depths = new Map(monsters.map((at, nth) => [at, nth / Math.max(1, monsters.length - 1)]));
  // A monster that the referee sets on the great hoard is the boss; otherwise the farthest one is.
  const boss = monsters.find((i) => numbers[i] === greatHoard && placed?.get(greatHoard!)?.contents) ?? monsters.at(-1);
  const richest = Math.max(...allotments.map(({ treasureGp }) => treasureGp));
  return allotments.map((allotment, i) => {
    const [key, number] = [ground.areas[i]!, numbers[i]!];
    const written = placed?.get(number)?.text;
    const { contents, treasureGp, level, bare } = allotment;
    const meet: Brief['meet'] = (band) => {
      if (written) return escalation.place(band, written, level);
      return i === boss
        ? escalation.boss(makings[i]!, band, level, holder)
        : escalation.rollAt(band, depths.get(i)!, level);
    };
    const settled = {
      number,
      boss: i === boss,
      greatHoard: treasureGp === richest,
      meet,
      written,
      room: ground.roomFor?.(key),
      role: ground.roles?.get(key),
      notes: ground.notes?.get(key),
    };
    return {
      floor: 1,
      natural: theme.layout === 'caves',
      ...chambers.get(key),
      contents,
      treasureGp,
      level,
      bare,
      ...settled,
    };
  });
}
