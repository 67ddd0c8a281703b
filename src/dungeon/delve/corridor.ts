import type { Contents } from '../../campaign/vocabulary.ts';
import { LIMITS } from '../../input/limits.ts';
import { OUTSIDE } from '../../plan/vocabulary.ts';
import type { Section } from '../../theme/sections.ts';
import { CORRIDOR } from '../layout/diggings.ts';
import { type Heading, ROCK, type Square, stepped, turned } from '../layout/grid.ts';
import type { Route } from '../layout/routes.ts';
import { extend } from '../layout/sprouts.ts';
import { stairAt } from '../layout/stairs.ts';
import { beginArea, stockArea } from './contents.ts';
import { digJoin, digPassage, finishPassage, hangDoor } from './passages.ts';
import { delveRule, ordersFor, overrule, rollFitting, rollWord, type Word } from './rolls.ts';
import { areasOn, type Delve, type DoorLead, spareAreas } from './state.ts';
import type { Doorway, Opening, Workings } from './workings.ts';

type Kind = Exclude<Word<'Corridors'>, 'special'> | Word<'Corridor Specials'>;

/** The squares of a corridor, and the doorways that lead on from it. */
interface Course<Way extends Doorway = Opening> {
  readonly squares: readonly Square[];
  readonly onward: readonly Way[];
}

const LONGEST_SQUARES = 30;

/** The ways that a corridor of this kind and length could run. `side` is the quarter turn that it would rather take. */
function coursesOf({ square, heading }: Doorway, kind: Kind, length: number, side: number): Course<Doorway>[] {
  const run = (squares: number): Square[] => extend([stepped(square, heading)], heading, squares - 1);
  const beyond = (from: Square, way: Heading): Doorway => ({ square: stepped(from, way), heading: way });
  const sides = [turned(heading, side), turned(heading, -side)];
  if (kind === 'turn') {
    return sides.map((way) => {
      const squares = extend(run((length + 1) >> 1), way, length >> 1);
      return { squares, onward: [beyond(squares.at(-1)!, way)] };
    });
  }
  // A number and a stair each need a square, and so do the two ways on from a junction.
  const squares = run(kind === 'straight' || kind === 'dead end' ? length : Math.max(2, length));
  const last = squares.at(-1)!;
  if (kind === 'dead end' || kind === 'stairs' || kind === 'exit') return [{ squares, onward: [] }];
  if (kind !== 'junction') return [{ squares, onward: [beyond(last, heading)] }];
  const tee = { squares, onward: sides.map((way) => beyond(last, way)) };
  const branches = sides.map((way) => ({
    squares,
    onward: [beyond(squares[(length - 1) >> 1]!, way), beyond(last, heading)],
  }));
  return length > 3 ? [...branches, tee] : [tee];
}

/** The course with rock kept beyond each doorway, if it all fits. The grid is left as it was. */
function survey(floor: Workings, { squares, onward }: Course<Doorway>): Course | undefined {
  if (!floor.isRock(squares)) return undefined;
  const mark = floor.plan.spaces.length;
  const openings: Opening[] = [];
  floor.claim(squares, mark);
  for (const doorway of onward) {
    const opening = floor.openingAt(mark, doorway);
    if (!opening) break;
    floor.mark(opening, CORRIDOR);
    openings.push(opening);
  }
  floor.claim(squares, ROCK);
  for (const opening of openings) floor.mark(opening, ROCK);
  return openings.length === onward.length ? { squares, onward: openings } : undefined;
}

/** Whether the delve as a whole has a place for a corridor of this kind here. */
function isWanted(delve: Delve, lead: DoorLead, kind: Kind): boolean {
  const spare = spareAreas(delve);
  const { stairs } = delve.floors[lead.floor]!.plan;
  if (kind === 'straight' || kind === 'turn') return true;
  // A lock or a secret door is worth the trouble of opening it.
  if (kind === 'dead end') return !lead.barred;
  if (kind === 'exit')
    return spare >= 2 && !lead.barred && lead.floor === 0 && !stairs.some(({ to }) => to === OUTSIDE);
  if (kind !== 'stairs') return spare >= 2;
  const first = lead.floor + 1 < LIMITS.levels.most && !stairs.some(({ way }) => way === 'down');
  const least = delveRule(delve.dungeon, 'Least areas on a level');
  return first && spare > least && areasOn(delve, lead.floor) + delve.leads.length >= least;
}

const squaresIn = (feet: number): number => Math.max(1, Math.min(LONGEST_SQUARES, Math.round(feet / 10)));

/** Rolls a corridor's kind and length, among those that can be drawn. */
function rollCourse(delve: Delve, lead: DoorLead): [Kind, Course | Route] | undefined {
  const {
    dungeon,
    commission: { theme },
  } = delve;
  const floor = delve.floors[lead.floor]!;
  const side = dungeon.stream.pick([1, 3]);
  const table = theme.tables('Corridor Lengths')[0]!;
  const lengths = dungeon.rows('corridors', table).map((row) => squaresIn(row.amount(0)));
  const tried = new Map<string, Course | Route | undefined>();
  const find = (kind: Kind, length: number): Course | Route | undefined => {
    // A plain corridor runs into anything that it would otherwise stop just short of.
    const reach = kind === 'turn' ? { squares: length + 7, bends: 1 } : { squares: length + 4, bends: 0 };
    const plain = kind === 'straight' || kind === 'turn';
    const route = plain ? floor.routeFrom(floor.plan.doors[lead.door]!.from, lead, reach) : undefined;
    return (
      route ??
      coursesOf(lead, kind, length, side)
        .values()
        .map((course) => survey(floor, course))
        .find(Boolean)
    );
  };
  const courseOf = (kind: Kind, length: number): Course | Route | undefined =>
    tried.getOrInsertComputed(`${kind} ${length}`, () => find(kind, length));
  const fits = (kind: Kind): boolean => isWanted(delve, lead, kind) && lengths.some((length) => courseOf(kind, length));
  const specials = ordersFor(theme, 'Corridor Specials')[0]!;
  const anySpecial = (): boolean =>
    (['feature', 'stairs', 'exit'] as const).some((kind) => specials.waysOf(dungeon, kind) > 0 && fits(kind));
  const rolled = rollWord(dungeon, theme, 'corridors', 'Corridors', (word) =>
    word === 'special' ? anySpecial() : fits(word),
  );
  const kind = rolled === 'special' ? rollWord(dungeon, theme, 'corridors', 'Corridor Specials', fits) : rolled;
  const row = kind && rollFitting(dungeon, 'corridors', table, ({ index }) => !!courseOf(kind, lengths[index]!));
  return kind && row && [kind, courseOf(kind, lengths[row.index]!)!];
}

const KEYED: Partial<Record<Kind, readonly [Contents, Section]>> = {
  trap: ['trap', 'Corridor Looks'],
  feature: ['special', 'Corridor Looks'],
  stairs: ['empty', 'Stair Looks'],
};

function keyPassage(
  delve: Delve,
  storey: number,
  space: number,
  squares: readonly Square[],
  [contents, section]: readonly [Contents, Section],
): void {
  const area = beginArea(delve);
  const [x, y] = squares[0]!;
  const passage = Object.assign(delve.floors[storey]!.plan.spaces[space]!, {
    area: area.id,
    anchor: [x + 0.5, y + 0.5],
  });
  stockArea(
    delve,
    area,
    { contents },
    {
      floor: storey + 1,
      natural: passage.natural,
      room: (making, variables) => delve.dealer.deal(making, 'name', section, { variables }),
    },
  );
}

/** The floor that a stair leaves keeps some of the areas to come, and the rest are for the floors below. */
function areasBelow(delve: Delve, storey: number): number {
  const { dungeon, targetAreas } = delve;
  const spare = spareAreas(delve);
  const usual = Math.max(delveRule(dungeon, 'Usual areas on a level'), Math.ceil(targetAreas / LIMITS.levels.most));
  const here = Math.min(spare >> 1, usual - areasOn(delve, storey) - delve.leads.length);
  return Math.max(1, Math.min(spare, Math.max(spare - here, delveRule(dungeon, 'Least areas on a level'))));
}

/** Rolls and draws a corridor beyond a lead, unless none can be drawn there. */
export function corridorBeyond(delve: Delve, lead: DoorLead, natural: boolean): boolean {
  const { dungeon } = delve;
  const floor = delve.floors[lead.floor]!;
  const [kind, course] = rollCourse(delve, lead) ?? [];
  if (!kind || !course) return false;
  if ('to' in course) {
    overrule(dungeon, 'corridors', 'Joins');
    const door = digJoin(delve, floor, lead.door, lead, course);
    if (door !== undefined) hangDoor(delve, dungeon, floor, door, true);
    return true;
  }

  const { squares, onward } = course;
  const space = digPassage(floor, lead.door, lead, squares, natural);
  const keyed = KEYED[kind];
  if (keyed) keyPassage(delve, lead.floor, space, squares, keyed);
  for (const opening of onward) {
    const door = floor.openDoorway(space, opening);
    floor.mark(opening, CORRIDOR);
    delve.leads.push({ ...lead, ...opening, door, corridors: lead.corridors + 1, undoored: true });
  }
  const end = { space, square: squares.at(-1)!, heading: lead.heading };
  if (kind === 'exit') floor.plan.stairs.push(stairAt(end, 'up', OUTSIDE));
  else if (kind === 'stairs') {
    const stair = floor.plan.stairs.push({ ...stairAt(end, 'down', ''), to: null }) - 1;
    delve.leads.push({
      square: end.square,
      heading: end.heading,
      floor: lead.floor,
      stair,
      owed: areasBelow(delve, lead.floor),
    });
  } else finishPassage(delve, floor, space, lead, squares);
  return true;
}
