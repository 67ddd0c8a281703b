import { apseOn } from './buildings.ts';
import { projections } from './curtain.ts';
import type { Heart } from './heart.ts';
import { rangesRound } from './ranges.ts';
import type { Role } from './roles.ts';
import { boxAbout, leafAt, ORIGIN, reachOf, rectangle, SOUTH } from './sides.ts';
import type { Site } from './site.ts';
import { raiseUpperRange } from './upper-range.ts';
import { layWard } from './ward.ts';

const DEPTH = 4;

/** Clockwise from the west of the entry: the south-west corner, the west range, the north, the east, the south-east. */
const HOUSES = {
  friary: {
    below: ['great hall', 'refectory', 'chapel', 'storeroom', 'kitchen'],
    above: ['dormitory', "lord's chamber", 'treasury'],
  },
  manor: {
    below: ['stables', 'kitchen', 'great hall', 'storeroom', 'guardroom'],
    above: ['guest chamber', "lord's chamber", 'treasury'],
  },
} as const satisfies Record<string, Record<string, readonly Role[]>>;

/** A moat house or friary: four ranges round a cloister. In a solid one they run out to the wall. */
export function quadrangle(site: Site): Heart {
  const { stream, defences } = site;
  const house = stream.pick([HOUSES.friary, HOUSES.manor]);
  const [halfWidth, halfDepth] = [stream.int(4, 5), stream.int(3, 4)];
  const core = boxAbout(ORIGIN, halfWidth, halfDepth);
  const block = boxAbout(ORIGIN, halfWidth + DEPTH, halfDepth + DEPTH);
  const apse =
    house === HOUSES.friary && !defences.solid ? apseOn([block.right, block.top], [block.right, core.top]) : [];
  return {
    reach: defences.solid ? reachOf(rectangle(core), DEPTH) : reachOf([...rectangle(block), ...apse], 1.6),
    fill(ground, curtain) {
      const { x } = curtain.gate;
      const cuts = { south: [x - 1, x + 1], west: [], north: [], east: [] };
      const patches = defences.solid
        ? rangesRound(core, curtain.inner, cuts, projections(curtain))
        : rangesRound(core, rectangle(block), cuts);
      const [southEast, entry, ...others] = patches;
      if (apse.length > 0) {
        const church = rectangle({ ...block, bottom: core.top });
        others[2] = { outline: church.toSpliced(2, 0, ...apse) };
      }
      if (!defences.solid) {
        const outlines = [rectangle(block), others[2]!.outline];
        layWard(site, ground, curtain, { outlines, entrance: [x, block.bottom] }, []);
      }

      const passage = ground.add(entry!, 'passage');
      const cloister = ground.add({ outline: rectangle(core) }, 'yard', 'cloister');
      ground.build({ kind: 'garth', outline: rectangle(boxAbout(ORIGIN, halfWidth - 1.25, halfDepth - 1.25)) });
      ground.hang('arch', passage, leafAt([x, core.bottom], SOUTH, 1.4));
      if (!defences.solid) ground.hang(site.ruined ? 'arch' : 'double', passage, leafAt([x, block.bottom], SOUTH, 1.4));
      const rooms = [...others, southEast!].map((patch, i) => {
        const room = ground.add(patch, i === 2 && apse.length > 0 ? 'apsed' : 'rectangle', house.below[i]);
        ground.join(cloister, room);
        return room;
      });
      ground.join(rooms[0]!, rooms[1]!);

      // A friary's church is open to its roof, so the upper rooms are at the other end.
      const order = house === HOUSES.friary ? [1, 0, 4, 2, 3] : [2, 3, 4, 0, 1];
      const below = order.map((i) => rooms[i]!);
      const upper = raiseUpperRange(
        site,
        ground,
        house === HOUSES.friary ? below.toSpliced(2, 0, passage) : [...below, passage],
        house.above,
      );
      ground.climb(below[0]!, upper, 0);
      return { upper: [upper], cellar: { space: rooms[3]!, at: ground.takeSquare(rooms[3]!) } };
    },
  };
}
