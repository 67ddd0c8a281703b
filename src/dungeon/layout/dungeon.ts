import type { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { centreOf } from '../../plan/geometry.ts';
import type { Layout } from '../../plan/model.ts';
import { areaKey, type Brief, digFloor, type Storey } from './floor.ts';
import { Forms, type Taste } from './forms.ts';
import { type Heading, HEADINGS, type Square, turned } from './grid.ts';
import { addBackStairs, findStairhead, stairAt, type Stairhead } from './stairs.ts';

export interface LayoutOptions extends Taste {
  readonly areas: number;
  readonly levels: number;
  /** `mixed` is masonry that breaks into caves, more of them the deeper one goes. */
  readonly style: 'built' | 'caves' | 'mixed';
}

/** A finished floor. Its loops include those made by its stairs up. */
interface Dug extends Storey {
  readonly head: Stairhead | undefined;
  readonly loops: number;
}

const LOOPS_AN_AREA = 0.285;
/** A dungeon this large always has a loop, and is mostly rooms. */
const PROMISED_FROM_AREAS = 12;
const MOST_CORRIDOR = 0.3;
const AREAS_TO_A_BACK_STAIR = 14;

function refuseImpossible({ areas, levels }: LayoutOptions): void {
  for (const [name, count] of [
    ['areas', areas],
    ['levels', levels],
  ] as const) {
    refuseOver(name, count);
    if (!Number.isInteger(count) || count < 1)
      throw new InputError(`A dungeon cannot have ${count} ${name}. Give a whole number, 1 or more.`);
  }
  if (levels > areas)
    throw new InputError(
      `${levels} levels need at least ${levels} areas, not ${areas}. Ask for more areas or fewer levels.`,
    );
}

/** Each floor has at least one room, and a roughly even share of the rest. */
function shareRooms(stream: Stream, { areas, levels }: LayoutOptions): number[] {
  let spare = areas - levels;
  return Array.from({ length: levels }, (_, floor) => {
    const left = levels - floor;
    const share = left === 1 ? spare : Math.round((spare / left) * stream.between(0.85, 1.15));
    spare -= share;
    return share + 1;
  });
}

function cavesAmong(stream: Stream, rooms: number, floor: number, { style, levels }: LayoutOptions): number {
  if (style !== 'mixed') return style === 'caves' ? rooms : 0;
  const share = stream.between(0.35, 0.5) + (levels > 1 ? (floor / (levels - 1) - 0.4) * 0.4 : 0);
  return Math.min(Math.round(rooms * share), floor === 0 ? rooms - 1 : rooms);
}

/** A lower floor runs back under the one above, so that there are places for more stairs between them. */
function headingUnder(stream: Stream, { diggings }: Storey, [x, y]: Square): Heading {
  if (diggings.chambers.length === 1) return stream.pick(HEADINGS);
  const [centreX, centreY] = centreOf(diggings.extent);
  if (Math.abs(centreX - x) > Math.abs(centreY - y)) return centreX > x ? 1 : 3;
  return centreY > y ? 2 : 0;
}

/** A floor of this many rooms is dug again, a few times, until it has a second stair up. */
const LARGE_FLOOR = 10;

/** Digs a floor with its stairs, until there is somewhere for them. */
function digStorey(stream: Stream, forms: Forms, brief: Brief, above: Dug | undefined): Dug {
  const { level, rooms, lair, start, heading } = brief;
  const backStairs = above && rooms >= 6 ? Math.min(Math.ceil(rooms / AREAS_TO_A_BACK_STAIR), 6) : 0;
  for (let tries = 1; ; tries++) {
    const storey = digFloor(stream, forms, { ...brief, loops: brief.loops - backStairs });
    const { diggings, plan } = storey;
    if (above?.head) {
      plan.stairs.push(
        stairAt({ space: 0, square: start, heading: turned(heading, 2) }, 'up', areaKey(level - 1, above.head.space)),
      );
    }
    const head = lair ? undefined : findStairhead(storey);
    if (head) plan.stairs.push(stairAt(head, 'down', areaKey(level + 1, 0)));
    else if (!lair) continue;
    const wanted = Math.min(Math.max(brief.loops - diggings.loops, backStairs), backStairs + 2);
    const made = above
      ? addBackStairs(stream, [above, storey], wanted, lair && rooms > 2 ? diggings.chambers.at(-1) : undefined)
      : 0;
    if (above && made === 0 && rooms >= LARGE_FLOOR && tries < 10) continue;
    return { ...storey, head, loops: diggings.loops + made };
  }
}

/** Digs each floor from the foot of the stair above. Loops that one floor has no room for are owed by the next. */
function digFloors(stream: Stream, forms: Forms, options: LayoutOptions): Dug[] {
  const storeys: Dug[] = [];
  let owed = stream.fraction();
  shareRooms(stream, options).forEach((rooms, floor) => {
    const above = storeys.at(-1);
    owed += rooms * LOOPS_AN_AREA - (above?.loops ?? 0);
    const brief: Brief = {
      level: floor + 1,
      rooms,
      caves: cavesAmong(stream, rooms, floor, options),
      loops: Math.floor(owed),
      lair: floor === options.levels - 1,
      start: above?.head?.square ?? [0, 0],
      heading: above?.head ? headingUnder(stream, above, above.head.square) : stream.pick([0, 0, 1, 1, 2, 3]),
    };
    storeys.push(digStorey(stream, forms, brief, above));
  });
  return storeys;
}

/** With one room to a floor, the only loop there can be is a stair that passes a floor by. */
function addLongStair(stream: Stream, storeys: readonly Storey[]): boolean {
  return storeys.slice(2).some((_, i) => addBackStairs(stream, storeys.slice(i, i + 3), 1) > 0);
}

function keepsPromises(stream: Stream, storeys: readonly Dug[], { areas, levels }: LayoutOptions): boolean {
  if (areas < PROMISED_FROM_AREAS) return true;
  const looped = storeys.some(({ loops }) => loops > 0) || (areas === levels && addLongStair(stream, storeys));
  return looped && storeys.reduce((spare, { diggings }) => spare + diggings.spareCorridor(MOST_CORRIDOR), 0) >= 0;
}

/** Lays out exactly `areas` rooms over exactly `levels` floors. Each `door` in it is a place where one may hang. */
export function layOutDungeon(stream: Stream, options: LayoutOptions): Layout {
  refuseImpossible(options);
  const forms = new Forms(stream, options);
  let storeys = digFloors(stream, forms, options);
  while (!keepsPromises(stream, storeys, options)) storeys = digFloors(stream, forms, options);
  return {
    floors: storeys.map(({ plan }) => plan),
    areas: storeys.flatMap(({ diggings }, floor) =>
      diggings.nearestFirst().map(({ index }) => areaKey(floor + 1, index)),
    ),
  };
}
