import { boxAround } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { within } from './clip.ts';
import { DOOR_WIDTH, Floor } from './floor.ts';
import { FLOOR_NAMES, type Storeys } from './heart.ts';
import type { Role } from './roles.ts';
import {
  allRound,
  boxAbout,
  faceOf,
  leafAt,
  moved,
  ORIGIN,
  ovalReach,
  reachOf,
  rectangle,
  roundWithFlat,
  type Side,
  sidesAround,
  SOUTH,
} from './sides.ts';
import type { Build, Site } from './site.ts';

export interface Keep {
  /** The middle of a square, due north of the door. */
  readonly centre: Point;
  readonly shape: 'rectangle' | 'round' | 'octagon';
  /** Of the inside, about its centre. The first faces south. */
  readonly sides: readonly Side[];
  readonly outline: Outline;
}

const WALL = 1;

/** The rooms of each storey: first the large one, which has the stairs, then any beyond the cross wall. */
const STOREYS: Record<Build['size'], readonly (readonly (readonly Role[])[])[]> = {
  small: [
    [['storeroom'], ['great hall'], ["lord's chamber", 'treasury']],
    [['guardroom', 'cell'], ['great hall'], ["lord's chamber", 'treasury']],
  ],
  medium: [
    [['guardroom', 'cell'], ['great hall'], ["lord's chamber", 'treasury']],
    [
      ['guardroom', 'cell'],
      ['great hall', 'guest chamber'],
      ["lord's chamber", 'treasury'],
    ],
    [['guardroom'], ['great hall', 'study'], ["lord's chamber", 'treasury']],
  ],
  large: [
    [
      ['guardroom', 'cell', 'storeroom'],
      ['great hall', 'guest chamber'],
      ["lord's chamber", 'treasury', 'study'],
    ],
    [['guardroom', 'cell', 'armoury'], ['great hall'], ['study', 'guest chamber'], ["lord's chamber", 'treasury']],
  ],
};

/** A `plain` keep is a bare rectangle, so that rooms can be built against it. */
export function planKeep({ stream, build, defences, eastern }: Site, [x, y]: Point, plain = false): Keep {
  const centre: Point = [x + 0.5, y + 0.5];
  const large = build.size === 'large';
  const squared = plain || eastern || defences.wooden;
  const shape = squared ? 'rectangle' : stream.pick(['rectangle', 'rectangle', 'round', 'octagon'] as const);
  if (shape !== 'rectangle') {
    const radius = large ? 4.5 : 3.6;
    const sides = sidesAround(ovalReach(ORIGIN, radius, radius), shape === 'round' ? roundWithFlat(32) : allRound(8));
    return { centre, shape, sides, outline: faceOf(sides, WALL, centre) };
  }
  const [halfWidth, halfDepth] = large ? [4.5, stream.pick([2.5, 3.5, 3.5])] : [3.5, stream.pick([2.5, 2.5, 3.5])];
  const sides = sidesAround(reachOf(rectangle(boxAbout(ORIGIN, halfWidth, halfDepth))), allRound(4));
  const turrets = !squared && stream.chance(0.8);
  const outline = turrets ? turreted(centre, halfWidth + WALL, halfDepth + WALL) : faceOf(sides, WALL, centre);
  return { centre, shape, sides, outline };
}

/** A rectangle whose corners are clasped by buttresses. */
function turreted(centre: Point, halfWidth: number, halfDepth: number): Outline {
  const [span, out] = [1.6, 0.45];
  return allRound(4).flatMap((normal) => {
    const [ahead, aside] = normal[0] === 0 ? [halfDepth, halfWidth] : [halfWidth, halfDepth];
    return [
      moved(centre, normal, ahead + out, -aside - out),
      moved(centre, normal, ahead + out, span - aside),
      moved(centre, normal, ahead, span - aside),
      moved(centre, normal, ahead, aside - span),
      moved(centre, normal, ahead + out, aside - span),
    ];
  });
}

/** Builds every storey. The space outside its door must be there already. */
export function raiseKeep(site: Site, ground: Floor, keep: Keep): Storeys {
  const { stream, build, defences, ruined } = site;
  const { centre, sides, outline } = keep;
  const work: Work = { kind: 'keep', outline, facing: SOUTH };
  const storeys = stream.pick(STOREYS[build.size]).map((roles, level) => {
    const floor = level === 0 ? ground : new Floor(site, FLOOR_NAMES[level]!);
    const counted = level === 0 && defences.type === 'B' && defences.towers.at(-1)! > 0;
    floor.raise(counted ? asTower(site, work) : work, ruined && !counted);
    return { floor, room: divide(floor, keep, roles) };
  });
  const [inner, outer] = [0, WALL].map((out) =>
    leafAt(moved(centre, SOUTH, sides[0]!.distance + out), SOUTH, DOOR_WIDTH),
  );
  ground.pierce(ruined ? 'stuck' : 'door', inner!, outer!);

  if (!ruined) {
    const floor = new Floor(site, 'Roof');
    floor.raise(work);
    storeys.push({ floor, room: floor.add({ outline: faceOf(sides, 0.3, centre) }, 'yard', 'battlements') });
  }
  storeys.slice(1).forEach(({ floor, room }, below) => storeys[below]!.floor.climb(storeys[below]!.room, floor, room));
  const space = storeys[0]!.room;
  return { upper: storeys.slice(1).map(({ floor }) => floor), cellar: { space, at: ground.takeSquare(space) } };
}

/** Type B's keep is the tower that was rolled for its wall. */
const asTower = ({ defences }: Site, work: Work): Work => ({
  ...work,
  kind: 'tower',
  ring: defences.towers.length - 1,
});

/** Makes the rooms of one storey, and returns the large one. */
function divide(floor: Floor, { centre: [x, y], sides, shape }: Keep, [main, ...lesser]: readonly Role[]): number {
  const inside = faceOf(sides, 0, [x, y]);
  if (lesser.length === 0) return floor.add({ outline: inside }, shape, main);
  const box = boxAround(inside);
  const crossWall = x + 1.5;
  const cuts = lesser.length === 1 ? [box.top - 1, box.bottom + 1] : [box.top - 1, y - 0.5, box.bottom + 1];
  const room = floor.add({ outline: within(rectangle({ ...box, right: crossWall }), inside) }, 'rectangle', main);
  lesser.forEach((role, i) => {
    const outline = within(rectangle({ ...box, left: crossWall, top: cuts[i]!, bottom: cuts[i + 1]! }), inside);
    floor.join(room, floor.add({ outline }, 'rectangle', role));
  });
  return room;
}
