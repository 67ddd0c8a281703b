import { bandLine } from '../book/cast.ts';
import { nameOf } from '../book/voice.ts';
import type { Area, Floor } from '../campaign/entities/dungeon.ts';
import type { Game } from '../campaign/entities/play.ts';
import { fogOver } from '../campaign/fog.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { pauseDelve, resumeDelve } from '../dungeon/delve/pause.ts';
import type { Lead } from '../dungeon/delve/state.ts';
import { stepDelve } from '../dungeon/delve/step.ts';
import { InputError } from '../input/error.ts';
import { exitsOf } from '../plan/exits.ts';
import type { Stair } from '../plan/model.ts';
import { isHidden } from '../plan/unhidden.ts';
import { OUTSIDE } from '../plan/vocabulary.ts';
import { fogFor, seeFrom } from './fog.ts';
import { findHoards, leaveWanderers, meet } from './meetings.ts';
import { areaOf, floorOf, foesAt, siteAt } from './party.ts';
import type { Turn } from './turn.ts';
import { type Walk, Walker } from './walks.ts';

export type Inside = NonNullable<Game['inside']>;

export function walkerAt(lookup: Lookup, inside: Inside): Walker {
  const floor = floorOf(lookup, inside);
  return new Walker(floor.plan, fogOver(lookup, floor));
}

export const placeName = (area: Area | undefined): string => (area ? `${area.number}. ${area.name}` : 'a passage');

/** Time passes, and may bring wanderers. */
function spend(turn: Turn, turns: number): void {
  const { draft, game } = turn;
  const [table] = draft.children(game.inside!.site, 'encounters');
  const every = Math.max(1, turn.rule('Turns between wandering monster checks'));
  for (let left = turns; left > 0; left--) {
    const due = ++game.turns % every === 0 && table && foesAt(draft, game).length === 0;
    if (due && turn.check('Wandering monsters', turn.rule('Chance of a wandering monster'))) meet(turn, table);
  }
}

/** Puts the party in the last of these spaces, which it has walked through. */
function arrive(turn: Turn, floor: Floor, spaces: readonly number[]): string {
  const { draft, game } = turn;
  const space = spaces.at(-1)!;
  const known = fogOver(draft, floor)?.spaces.includes(space);
  leaveWanderers(turn);
  game.inside = { site: floor.parent!, floor: floor.number, space };
  seeFrom(turn, floor, spaces);
  const area = areaOf(draft, game);
  if (area && !known) {
    turn.tell(...turn.voice.line(area.look));
    for (const band of foesAt(draft, game)) turn.tell(...bandLine(turn.voice, band));
  }
  return placeName(area);
}

export function enter(turn: Turn): string {
  const { draft, game } = turn;
  const site = siteAt(draft, game);
  if (!site || game.inside) throw new InputError('There is nothing here to enter.');
  const areas = draft.children(site.id, 'area');
  const isWayIn = ({ to, kind }: Area['exits'][number]): boolean => to === OUTSIDE && kind !== 'secret';
  const area = areas.find(({ exits }) => exits.some(isWayIn)) ?? areas[0]!;
  const floor = floorOf(draft, { site: site.id, floor: area.floor });
  const { spaces } = floor.plan;
  if (site.kind === 'dungeon' && !fogOver(draft, floor) && site.atmosphere.length > 0)
    turn.tell({ strong: 'Throughout:' }, ' ', ...turn.voice.line(site.atmosphere));
  const porch = exitsOf(floor.plan).get(area.id)!.find(isWayIn)?.passages ?? [];
  arrive(turn, floor, [
    ...porch.map((space) => spaces.indexOf(space)),
    spaces.findIndex((space) => space.area === area.id),
  ]);
  return `Entered ${nameOf(site)}, at ${placeName(area)}`;
}

function leave(turn: Turn): string {
  const { name } = turn.draft.get(turn.game.inside!.site, 'castle', 'dungeon');
  leaveWanderers(turn);
  delete turn.game.inside;
  return name;
}

/** Rolls what lies beyond a door or stair that nobody has been through. */
function dig(turn: Turn, { site, floor }: Inside, isIt: (lead: Lead) => boolean): void {
  const { draft } = turn;
  const [digging] = draft.children(site, 'digging');
  const delve = digging && resumeDelve(draft, draft.get(site, 'dungeon'), digging);
  const lead = delve?.leads.find((each) => each.floor === floor - 1 && isIt(each));
  if (!delve || !lead) throw new InputError('That way leads off the map.');
  turn.journalled.add('dungeon').add('area');
  stepDelve(delve, lead);
  pauseDelve(delve);
}

function climb(turn: Turn, inside: Inside, stair: Stair): string {
  const { draft } = turn;
  const index = floorOf(draft, inside).plan.stairs.indexOf(stair);
  if (stair.to === null) dig(turn, inside, (lead) => 'stair' in lead && lead.stair === index);
  const { to, at } = floorOf(draft, inside).plan.stairs[index]!;
  if (to === OUTSIDE) return `the open air, outside ${leave(turn)}`;
  const floor = floorOf(draft, { site: inside.site, floor: draft.get(to!, 'area').floor });
  const other = floor.plan.stairs.find(
    (each) => each.way !== stair.way && each.at[0] === at[0] && each.at[1] === at[1],
  );
  return arrive(turn, floor, [other?.space ?? floor.plan.spaces.findIndex(({ area }) => area === to)]);
}

/** Follows a way, digging where it is unexplored until there is somewhere new to stand. */
function walkOn(turn: Turn, inside: Inside, { doors: [first] }: Walk): [place: string, turns: number] {
  const { draft } = turn;
  let walker = walkerAt(draft, inside);
  const [index, known] = [walker.plan.doors.indexOf(first!), walker.plan.spaces.length];
  let walk = walker.follow(inside.space, first!);
  while (walk.end === 'unexplored' && !walk.spaces.some((space) => space >= known && walker.isRoomy(space))) {
    const door = walker.plan.doors.indexOf(walk.doors.at(-1)!);
    dig(turn, inside, (lead) => 'door' in lead && lead.door === door);
    walker = walkerAt(draft, inside);
    walk = walker.follow(inside.space, walker.plan.doors[index]!);
  }
  const floor = floorOf(draft, inside);
  const spaces = walk.spaces.slice(0, walk.spaces.findLastIndex((space) => walker.isRoomy(space)) + 1);
  const seen = fogOver(draft, floor)!.spaces;
  const barriers = walk.doors.filter(
    ({ kind }, i) => i < spaces.length && !seen.includes(spaces[i]!) && (kind === 'locked' || kind === 'stuck'),
  );
  for (const { kind } of barriers)
    turn.tell(`The door is ${kind}, and takes a turn to ${kind === 'stuck' ? 'force' : 'open'}.`);
  if (walk.end !== 'outside') return [arrive(turn, floor, [inside.space, ...spaces]), barriers.length];
  seeFrom(turn, floor, [...walk.spaces, inside.space]);
  return [`the open air, outside ${leave(turn)}`, 0];
}

export function springTrap(turn: Turn): string {
  const area = areaOf(turn.draft, turn.game);
  if (area?.contents !== 'trap' || area.played === 'sprung') throw new InputError('There is no trap here to spring.');
  area.played = 'sprung';
  turn.tell({ strong: 'A trap is sprung.' }, ' ', ...turn.voice.line(area.feature));
  return `Sprang the trap in ${placeName(area)}`;
}

/** A party that has not found a trap may blunder into it on the way out. */
function riskTrap(turn: Turn, area: Area | undefined): void {
  if (area?.contents !== 'trap' || area.played || !turn.check('Trap', turn.rule('Chance of springing a trap unawares')))
    return;
  area.played = 'sprung';
  turn.tell({ strong: `A trap is sprung in ${placeName(area)}.` }, ' ', ...turn.voice.line(area.feature));
}

export function goBy(turn: Turn, inside: Inside, walk: Walk): string {
  const left = areaOf(turn.draft, turn.game);
  const [place, delay] = typeof walk.end === 'object' ? [climb(turn, inside, walk.end), 0] : walkOn(turn, inside, walk);
  riskTrap(turn, left);
  if (turn.game.inside) spend(turn, 1 + delay);
  return `Went ${walk.way.replace(/-\d+$/, '')} to ${place}`;
}

export function searchRoom(turn: Turn, inside: Inside): string {
  const { draft, game } = turn;
  const [floor, area, walker] = [floorOf(draft, inside), areaOf(draft, game), walkerAt(draft, inside)];
  // The die is rolled whether or not there is a door, so that being asked for it gives nothing away.
  const secrets = turn.check('Secret doors', turn.rule('Chance of finding a secret door'))
    ? walker.secretsOf(inside.space)
    : [];
  for (const { door, wall } of secrets) {
    fogFor(turn, floor).doors.push(floor.plan.doors.indexOf(door));
    turn.tell({ strong: `A ${door.kind} door` }, ` is in the ${wall} wall.`);
  }
  seeFrom(turn, floor, [inside.space]);
  const trapped = area?.contents === 'trap' && !area.played;
  if (trapped) {
    area.played = 'found';
    turn.tell('There is a trap here.');
  }
  if (!findHoards(turn) && !trapped && secrets.length === 0) turn.tell('Nothing is found.');
  spend(turn, 1);
  return `Searched ${placeName(area)}`;
}

/** How many areas lie on the shortest way that the party knows to another, or to the outside. */
function stepsTo(lookup: Lookup, inside: Inside, goal: string): number | undefined {
  const steps = new Map<string, number>();
  const queue: [string, number][] = [];
  const floors = lookup
    .children(inside.site, 'floor')
    .map((floor) => ({ plan: floor.plan, fog: fogOver(lookup, floor) }));
  const known = new Map<string, string[]>([[OUTSIDE, []]]);
  for (const { plan, fog } of floors) {
    const seen = new Set(fog?.spaces.map((space) => plan.spaces[space]!));
    const found = new Set(fog?.doors.map((door) => plan.doors[door]));
    const here = plan === floorOf(lookup, inside).plan ? plan.spaces[inside.space] : undefined;
    for (const [id, exits] of exitsOf(plan)) {
      if (!seen.values().some(({ area }) => area === id)) continue;
      const open = exits.filter(
        ({ doors, passages }) =>
          passages.every((each) => seen.has(each)) && doors.every((door) => !isHidden(door) || found.has(door)),
      );
      known.set(
        id,
        open.flatMap(({ to }) => to ?? []),
      );
      const beside = exits.some((exit) => [exit, ...exit.blindWays].some(({ passages }) => passages.includes(here!)));
      if (here?.area === id || beside) queue.push([id, Number(beside)]);
    }
  }
  for (const [id, count] of queue) {
    if (steps.has(id) || !known.has(id)) continue;
    steps.set(id, count);
    for (const next of known.get(id)!) queue.push([next, count + 1]);
  }
  return steps.get(goal);
}

/** Goes back to an area that the party has seen, or with none to the outside, at a turn for each area on the way. */
export function retrace(turn: Turn, inside: Inside, area?: Area): string {
  const { draft, game } = turn;
  const steps = stepsTo(draft, inside, area?.id ?? OUTSIDE);
  if (area && steps === undefined) throw new InputError(`The party knows no way to area ${area.number}.`);
  if (!area) {
    game.turns += steps ?? 1;
    return `Retreated from ${leave(turn)}`;
  }
  const floor = floorOf(draft, { site: inside.site, floor: area.floor });
  const place = arrive(turn, floor, [floor.plan.spaces.findIndex((space) => space.area === area.id)]);
  spend(turn, steps!);
  return `Went back to ${place}`;
}
