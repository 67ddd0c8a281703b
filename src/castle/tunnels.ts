import { contains, midpoint, snapped } from '../plan/geometry.ts';
import type { Layout, Plan } from '../plan/model.ts';
import type { Point } from '../plan/point.ts';
import { OUTSIDE } from '../plan/vocabulary.ts';
import type { CastleLayout } from './plan/roles.ts';

const TUNNEL = 'tunnel ';

/** Lays tunnels under a castle: a stair goes down from its cellar, and their own ways out become concealed doors. */
export function undermine(castle: CastleLayout, tunnels: Layout): CastleLayout {
  const foot = stairFoot(tunnels.floors[0]!, tunnels.areas[0]!);
  const { area: cellar, at } = castle.cellar;
  const floors = tunnels.floors.map((plan) => rekeyed(plan, [at[0] - foot.at[0], at[1] - foot.at[1]]));
  floors[0]!.stairs.push({ space: foot.space, at, heading: [0, -1], way: 'up', to: cellar, spiral: true });
  const [ground, ...upper] = castle.floors as [Plan, ...Plan[]];
  const space = ground.spaces.findIndex(({ area }) => area === cellar);
  const down = { space, at, heading: [0, 1], way: 'down', to: TUNNEL + tunnels.areas[0]!, spiral: true } as const;
  return {
    ...castle,
    floors: [{ ...ground, stairs: [...ground.stairs, down] }, ...upper, ...floors],
    floorNames: [...castle.floorNames, ...floors.map((_, i) => `Tunnels, level ${i + 1}`)],
    areas: [...castle.areas, ...tunnels.areas.map((key) => TUNNEL + key)],
  };
}

/** The square of an area that is farthest from everything else in it. */
function stairFoot(plan: Plan, area: string): { space: number; at: Point } {
  const space = plan.spaces.findIndex((each) => each.area === area);
  const { outline, anchor } = plan.spaces[space]!;
  const taken: Point[] = [
    anchor!,
    ...[...plan.stairs, ...plan.props].filter((thing) => thing.space === space).map((thing) => thing.at),
    ...plan.doors.filter(({ from, to }) => from === space || to === space).map(({ leaf }) => midpoint(...leaf)),
  ];
  const reach = [-2, -1, 0, 1, 2];
  const squares = reach.flatMap((x) =>
    reach.map((y): Point => [Math.floor(anchor![0]) + x + 0.5, Math.floor(anchor![1]) + y + 0.5]),
  );
  const onFloor = ([x, y]: Point): boolean =>
    [-0.4, 0.4].every((dx) => [-0.4, 0.4].every((dy) => contains(outline, [x + dx, y + dy])));
  const room = ([x, y]: Point): number => Math.min(...taken.map((point) => Math.hypot(point[0] - x, point[1] - y)));
  return { space, at: squares.filter(onFloor).reduce((best, square) => (room(square) > room(best) ? square : best)) };
}

function rekeyed(plan: Plan, [east, south]: Point): Plan {
  const moved = ([x, y]: Point): Point => snapped(x + east, y + south);
  return {
    ...plan,
    spaces: plan.spaces.map((space) => ({
      ...space,
      outline: space.outline.map(moved),
      ...(space.area !== undefined && { area: TUNNEL + space.area }),
      ...(space.anchor && { anchor: moved(space.anchor) }),
      ...(space.holes && { holes: space.holes.map((hole) => hole.map(moved)) }),
    })),
    doors: plan.doors.map((door) => ({
      ...door,
      kind: door.to === OUTSIDE ? 'concealed' : door.kind,
      leaf: [moved(door.leaf[0]), moved(door.leaf[1])],
    })),
    stairs: plan.stairs.map((stair) => ({ ...stair, at: moved(stair.at), to: TUNNEL + stair.to! })),
    props: plan.props.map((prop) => ({
      ...prop,
      at: moved(prop.at),
      ...(prop.outline && { outline: prop.outline.map(moved) }),
    })),
  };
}
