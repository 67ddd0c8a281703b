import type { Stream } from '../../dice/stream.ts';
import { InputError } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import { boxAround, centreOf } from '../../plan/geometry.ts';
import type { Layout } from '../../plan/model.ts';
import { type Brief, digFloor } from './floor.ts';
import { Forms, type Taste } from './forms.ts';
import { type Heading, type Square, turned } from './grid.ts';
import { addBackStairs, findStairhead, joinFloors, type Stairhead, type Storey } from './stairs.ts';

export interface LayoutOptions extends Taste {
  readonly areas: number;
  readonly levels: number;
  /** `mixed` is masonry that breaks into caves, more of them the deeper one goes. */
  readonly style: 'built' | 'caves' | 'mixed';
}

const LOOPS_AN_AREA = 0.285;
/** A dungeon this large always has a loop. */
const LOOPED_AREAS = 12;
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
function headingUnder({ plan }: Storey, [x, y]: Square): Heading {
  const [centreX, centreY] = centreOf(boxAround(plan.spaces.flatMap(({ anchor }) => (anchor ? [anchor] : []))));
  if (Math.abs(centreX - x) > Math.abs(centreY - y)) return centreX > x ? 1 : 3;
  return centreY > y ? 2 : 0;
}

/** Digs each floor from the foot of the stair above. Loops that one floor has no room for are owed by the next. */
function digFloors(stream: Stream, forms: Forms, options: LayoutOptions): { storeys: Storey[]; loops: number } {
  const storeys: Storey[] = [];
  let [owed, loops] = [stream.fraction(), 0];
  let head: Stairhead | undefined;
  shareRooms(stream, options).forEach((rooms, floor) => {
    const above = storeys.at(-1);
    const lair = floor === options.levels - 1;
    const backStairs = above && rooms >= 6 ? Math.min(Math.ceil(rooms / AREAS_TO_A_BACK_STAIR), 6) : 0;
    owed += rooms * LOOPS_AN_AREA;
    const brief: Brief = {
      level: floor + 1,
      rooms,
      caves: cavesAmong(stream, rooms, floor, options),
      loops: Math.floor(owed - loops) - backStairs,
      lair,
      start: head?.square ?? [0, 0],
      heading: above && head ? headingUnder(above, head.square) : stream.pick([0, 0, 1, 1, 2, 3]),
    };
    for (;;) {
      const storey = digFloor(stream, forms, brief);
      if (above && head) joinFloors(above.plan, head, storey.plan, 0, turned(brief.heading, 2));
      const next = lair ? undefined : findStairhead(storey);
      if (!lair && !next) {
        // A floor of one or two cramped rooms may have nowhere for the stair down.
        above?.plan.stairs.pop();
        continue;
      }
      loops += storey.loops;
      const barred = lair && rooms > 2 ? storey.diggings.chambers.at(-1) : undefined;
      const wanted = Math.min(Math.floor(owed - loops), backStairs + 1);
      if (next)
        storey.plan.stairs.push({
          space: next.space,
          at: [next.square[0] + 0.5, next.square[1] + 0.5],
          heading: [0, 1],
          way: 'down',
          to: null,
        });
      if (above) loops += addBackStairs(stream, [above, storey], wanted, barred);
      if (next)
        storey.plan.stairs.splice(
          storey.plan.stairs.findIndex(({ to }) => to === null),
          1,
        );
      storeys.push(storey);
      head = next;
      return;
    }
  });
  return { storeys, loops };
}

/** With one room to a floor, the only loop there can be is a stair that passes a floor by. */
function addLongStair(stream: Stream, storeys: readonly Storey[]): boolean {
  return storeys.slice(2).some((_, i) => addBackStairs(stream, storeys.slice(i, i + 3), 1) > 0);
}

/** Lays out exactly `areas` rooms over exactly `levels` floors. Each `door` in it is a place where one may hang. */
export function layOutDungeon(stream: Stream, options: LayoutOptions): Layout {
  refuseImpossible(options);
  const forms = new Forms(stream, options);
  for (;;) {
    const { storeys, loops } = digFloors(stream, forms, options);
    const looped =
      loops > 0 || options.areas < LOOPED_AREAS || (options.areas === options.levels && addLongStair(stream, storeys));
    if (!looped) continue;
    return {
      floors: storeys.map(({ plan }) => plan),
      areas: storeys.flatMap(({ diggings, plan }) =>
        diggings.nearestFirst().map(({ index }) => plan.spaces[index]!.area!),
      ),
    };
  }
}
