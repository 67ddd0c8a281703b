import { distanceToSegment } from './distance.ts';
import { contains, midpoint, signedArea, snapped } from './geometry.ts';
import type { Door, Plan, Space, Stair } from './model.ts';
import type { Outline, Point } from './point.ts';
import { doorsBySpace, LEAST_PASSAGE } from './space.ts';
import { OUTSIDE } from './vocabulary.ts';

export const isHidden = ({ kind }: Door): boolean => kind === 'secret' || kind === 'concealed';

export const beyond = (door: Door, space: number): Door['to'] => (door.from === space ? door.to : door.from);

/** A floor, with what the players could find of it. */
interface Survey {
  readonly plan: Plan;
  readonly doorsOf: readonly Door[][];
  readonly stairsOf: ReadonlyMap<number, Stair[]>;
  readonly found: Set<number>;
}

/**
 * A site as it seems to those who find no secret and try no handle. Nothing is left that lies behind a hidden door, a
 * passage to one is a dead end, and a door that is locked or stuck looks like any other.
 */
export function unhidden(floors: readonly Plan[]): Plan[] {
  const surveys = floors.map(surveyOf);
  explore(surveys);
  surveys.forEach(dropDoorways);
  const areas = new Set(surveys.flatMap(({ plan, found }) => [...found].map((index) => plan.spaces[index]!.area)));
  return surveys.filter(({ found }) => found.size > 0).map((survey) => redrawn(survey, areas));
}

/** What a party has seen of a floor, by positions in its plan. A door to what they have not seen leads to the unknown. */
export function seenOf(plan: Plan, spaces: readonly number[], foundDoors: readonly number[]): Plan {
  const seen = new Set(spaces);
  const doors = plan.doors.map((door, i): Door => {
    const kind = isHidden(door) && foundDoors.includes(i) ? 'door' : door.kind;
    if (typeof door.to !== 'number' || seen.has(door.from) === seen.has(door.to)) return { ...door, kind };
    return { ...door, kind, from: seen.has(door.from) ? door.from : door.to, to: null };
  });
  const survey = { ...surveyOf({ ...plan, doors }), found: seen };
  dropDoorways(survey);
  return redrawn(survey, new Set());
}

function surveyOf(plan: Plan): Survey {
  const doorsOf = doorsBySpace(plan);
  return { plan, doorsOf, stairsOf: Map.groupBy(plan.stairs, ({ space }) => space), found: new Set() };
}

/** A stair that goes down off the map is a way on, not a way in, unless there is no other. */
function entrances(surveys: readonly Survey[]): [Survey, number][] {
  const ways = surveys.flatMap((survey) =>
    [...survey.plan.doors, ...survey.plan.stairs].filter(({ to }) => to === OUTSIDE).map((way) => ({ survey, way })),
  );
  if (ways.length === 0) return surveys[0]?.plan.spaces[0] ? [[surveys[0], 0]] : [];
  const usual = ways.filter(({ way }) => 'leaf' in way || way.way === 'up');
  return (usual.length > 0 ? usual : ways).flatMap(({ survey, way }): [Survey, number][] => {
    if ('leaf' in way) return isHidden(way) ? [] : [[survey, way.from]];
    return [[survey, way.space]];
  });
}

function explore(surveys: readonly Survey[]): void {
  const homes = new Map(
    surveys.flatMap((survey) => survey.plan.spaces.map(({ area }, index) => [area, { survey, index }])),
  );
  const queue = entrances(surveys);
  for (const [survey, space] of queue) {
    if (survey.found.has(space)) continue;
    survey.found.add(space);
    for (const door of survey.doorsOf[space]!) {
      const next = beyond(door, space);
      if (typeof next === 'number' && !isHidden(door)) queue.push([survey, next]);
    }
    for (const { to, at } of survey.stairsOf.get(space) ?? []) {
      const home = to === null ? undefined : homes.get(to);
      if (!home) continue;
      const otherEnd = home.survey.plan.stairs.find((stair) => stair.at[0] === at[0] && stair.at[1] === at[1]);
      queue.push([home.survey, otherEnd?.space ?? home.index]);
    }
  }
}

function isSeen(door: Door, { found }: Survey): boolean {
  return !isHidden(door) && found.has(door.from) && (typeof door.to !== 'number' || found.has(door.to));
}

/** Takes away the scraps of floor that were only the doorway of a hidden door. A longer way to one stays whole. */
function dropDoorways(survey: Survey): void {
  const { plan, doorsOf, stairsOf, found } = survey;
  for (const end of found) {
    if (doorsOf[end]!.every((door) => isSeen(door, survey))) continue;
    const scraps: number[] = [];
    for (let space: Door['to'] = end, came: Door | undefined; typeof space === 'number';) {
      if (plan.spaces[space]!.area !== undefined || stairsOf.has(space)) break;
      const [way, ...others]: Door[] = doorsOf[space]!.filter((door) => door !== came && isSeen(door, survey));
      if (way?.kind !== 'open' || others.length > 0) break;
      scraps.push(space);
      [space, came] = [beyond(way, space), way];
    }
    const squares = scraps.reduce((sum, space) => sum + signedArea(plan.spaces[space]!.outline), 0);
    if (squares < LEAST_PASSAGE) for (const space of scraps) found.delete(space);
  }
}

function redrawn(survey: Survey, areas: ReadonlySet<string | undefined>): Plan {
  const { plan, doorsOf, stairsOf, found } = survey;
  const kept = plan.spaces
    .keys()
    .filter((index) => found.has(index))
    .toArray();
  const renumbered = new Map(kept.map((old, index) => [old, index]));
  const props = plan.props.filter(({ kind, space, hidden }) => found.has(space) && !hidden && kind !== 'trap');
  const propsOf = Map.groupBy(props, ({ space }) => space);
  const spaces = kept.map((index) => {
    const space = plan.spaces[index]!;
    const { seen = [], lost } = Object.groupBy(doorsOf[index]!, (door) => (isSeen(door, survey) ? 'seen' : 'lost'));
    if (!lost) return space;
    const things = [...(stairsOf.get(index) ?? []), ...(propsOf.get(index) ?? [])];
    const needed = [...seen.map(({ leaf }) => midpoint(...leaf)), ...things.map(({ at }) => at)];
    if (space.anchor) needed.push(space.anchor);
    return lost.reduce((whole, { leaf }) => walledUp(whole, midpoint(...leaf), needed), space);
  });
  return {
    ...plan,
    spaces,
    doors: plan.doors
      .filter((door) => isSeen(door, survey))
      .map((door) => ({
        ...door,
        kind: door.kind === 'locked' || door.kind === 'stuck' ? 'door' : door.kind,
        from: renumbered.get(door.from)!,
        to: typeof door.to === 'number' ? renumbered.get(door.to)! : door.to,
      })),
    stairs: plan.stairs
      .filter(({ space }) => found.has(space))
      .map((stair) => ({
        ...stair,
        space: renumbered.get(stair.space)!,
        to: stair.to === OUTSIDE || areas.has(stair.to ?? '') ? stair.to : null,
      })),
    props: props.map((prop) => ({ ...prop, space: renumbered.get(prop.space)! })),
  };
}

/** Positive where an outline turns toward its floor, as at the corner of a room. */
const turnAt = (before: Point, [x, y]: Point, after: Point): number =>
  (x - before[0]) * (after[1] - y) - (y - before[1]) * (after[0] - x);

const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** Leaves out repeated points and those on a straight wall, which would show where a door was. */
const straightened = (outline: Outline): Outline =>
  outline
    .filter((point, i) => distance(point, outline.at(i - 1)!) > 0)
    .filter((point, i, all) => Math.abs(turnAt(all.at(i - 1)!, point, all[(i + 1) % all.length]!)) > 1e-6);

/** A dead end no wider than this was there for the sake of its door. */
const NECK_WIDTH = 1.05;
const ON_THE_WALL = 0.02;

/**
 * Fills the neck of floor that led to a lost door, unless it is long enough to walk down or has a point that is still needed.
 *
 *     ─ a ┐     ┌ d ─              ─ a ───── d ─
 *         b ─── c          →
 */
function walledUp(space: Space, door: Point, needed: readonly Point[]): Space {
  const ring = straightened(space.outline);
  const untouched = { ...space, outline: ring };
  const cornersAt = (i: number) =>
    [-1, 0, 1, 2].map((ahead) => ring.at((i + ahead) % ring.length)!) as [Point, Point, Point, Point];
  const first = ring.findIndex((_, i) => {
    const [a, b, c, d] = cornersAt(i);
    const width = distance(b, c);
    const square = turnAt(a, b, c) > 0.99 * width * distance(a, b) && turnAt(b, c, d) > 0.99 * width * distance(c, d);
    return square && width <= NECK_WIDTH && distanceToSegment(door, b, c) < ON_THE_WALL;
  });
  if (first < 0 || ring.length <= 4) return untouched;
  const [a, b, c, d] = cornersAt(first);
  const depth = Math.min(distance(a, b), distance(c, d));
  // In a curved wall the two sides of a neck differ in length, and both go.
  const curved = space.area !== undefined && space.shape !== 'passage';
  if (!curved && depth >= LEAST_PASSAGE) return untouched;
  const back = (from: Point, to: Point) => {
    const share = depth / distance(from, to);
    return snapped(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
  };
  const [left, right] = [back(b, a), back(c, d)];
  const onSide = (point: Point) =>
    Math.min(distanceToSegment(point, left, b), distanceToSegment(point, right, c)) < ON_THE_WALL;
  if (needed.some((point) => contains([left, b, c, right], point) || onSide(point))) return untouched;
  const outline = ring.flatMap((point) =>
    point !== b && point !== c ? [point] : curved ? [] : [point === b ? left : right],
  );
  return { ...space, outline: straightened(outline) };
}
