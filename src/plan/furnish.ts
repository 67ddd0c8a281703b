import type { Stream } from '../dice/stream.ts';
import { type Room } from './furnish-floor.ts';
import { furnishRoom, type Wanted } from './furnish-room.ts';
import { propScale } from './furnish-sizes.ts';
import { midpoint } from './geometry.ts';
import type { Door, Plan, Space, Stair } from './model.ts';
import { doorsBySpace, inwardFrom } from './space.ts';
import { OUTSIDE } from './vocabulary.ts';

export type { Wanted };

/**
 * Sets out what each area's key mentions, by the area's key. Every kind appears at least once: in a cramped room things
 * are drawn smaller, and then have an `outline` to say how small. An area's number may move to make way.
 */
export function furnish(plan: Plan, wanted: ReadonlyMap<string, readonly Wanted[]>, stream: Stream): Plan {
  const doorsOf = doorsBySpace(plan);
  const stairsOf = Map.groupBy(plan.stairs, ({ space }) => space);
  const propsOf = Map.groupBy(plan.props, ({ space }) => space);
  const waysIn = firstWaysIn(plan, doorsOf);
  const laid = (plan.works ?? []).filter(({ kind }) => kind === 'road' || kind === 'steps' || kind === 'garden');
  const props = [...plan.props];
  const spaces = plan.spaces.map((space, index) => {
    const wants = space.area === undefined ? undefined : wanted.get(space.area);
    if (!wants?.length) return space;
    const doors = doorsOf[index]!;
    const entry = entryBy(waysIn.get(index) ?? doors[0], space);
    const keptClear = space.shape === 'yard' ? laid.map(({ outline }) => outline) : [];
    const room = {
      index,
      space,
      doors,
      entry,
      keptClear,
      stairs: stairsOf.get(index) ?? [],
      props: propsOf.get(index) ?? [],
    };
    const furnished = furnishRoom(room, wants, propScale(plan.feetPerSquare), stream);
    props.push(...furnished.props);
    return { ...space, anchor: furnished.anchor };
  });
  return { ...plan, spaces, props };
}

/** The door or stair by which each space is first reached from outside, or failing that from another floor. */
function firstWaysIn({ doors, stairs }: Plan, doorsOf: readonly Door[][]): Map<number, Door | Stair> {
  const ways = new Map<number, Door | Stair>();
  const upward = stairs.filter(({ way }) => way === 'up');
  const outer = [...doors, ...upward].filter(({ to }) => to === OUTSIDE);
  for (const way of [outer, upward, stairs].find((list) => list.length > 0) ?? []) {
    ways.set('leaf' in way ? way.from : way.space, way);
  }
  for (const space of ways.keys()) {
    for (const door of doorsOf[space]!) {
      const next = door.from === space ? door.to : door.from;
      if (typeof next === 'number' && !ways.has(next)) ways.set(next, door);
    }
  }
  return ways;
}

function entryBy(way: Door | Stair | undefined, space: Space): Room['entry'] {
  if (way === undefined) return { at: space.outline[0]!, facing: [0, -1] };
  if ('leaf' in way) return { at: midpoint(...way.leaf), facing: inwardFrom(way, space) };
  const [east, south] = way.heading;
  return { at: [way.at[0] - east * 0.8, way.at[1] - south * 0.8], facing: [-east, -south] };
}
