import type { Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import type { Approach } from './approach.ts';
import { type Curtain, evenlyAlong } from './curtain.ts';
import type { Floor } from './floor.ts';
import { apart, boxAbout, faceOf, moved, rectangle, SOUTH, towards } from './sides.ts';
import type { Site } from './site.ts';

const ENGINE = 0.9;
const CAULDRON = 0.35;

/**
 * Engines stand on the `platforms` of towers and along the walls, as near the approach as they can get, and are
 * aimed at it. Cauldrons stand over the gates. Nothing stands in a breach.
 */
export function placeArtillery(
  { defences }: Site,
  ground: Floor,
  curtains: readonly Curtain[],
  approach: Approach,
  { platforms, breaches }: { platforms: readonly Point[]; breaches: readonly Point[] },
): void {
  const { ballistae, catapults, cauldrons } = defences.artillery;
  const target = moved(approach.foot, SOUTH, 4);
  const place = (kind: Work['kind'], at: Point, half: number, facing: Point): void =>
    ground.build({ kind, outline: rectangle(boxAbout(at, half)), facing });

  const walks = (gap: number): Point[] =>
    curtains
      .slice(0, 2)
      .flatMap((curtain) => wallWalk(curtain, gap))
      .filter((at) => breaches.every((breach) => apart(at, breach) > gap));
  // On a short wall the engines close ranks.
  const roomy = walks(2.8);
  // A tower is worth some squares of range.
  const stands = [
    ...platforms.map((at) => ({ at, range: apart(at, target) - 10 })),
    ...(roomy.length < ballistae + catapults ? walks(1.9) : roomy).map((at) => ({ at, range: apart(at, target) })),
  ].toSorted((a, b) => a.range - b.range);
  for (let i = 0; i < ballistae + catapults; i++) {
    const { at } = stands[i % stands.length]!;
    place(i < ballistae ? 'ballista' : 'catapult', at, ENGINE, towards(at, target));
  }

  // Row by row, so that every gate has a pair before any has two.
  const pair = (x: number, aside: number, y: number): Point[] => [
    [x - aside, y],
    [x + aside, y],
  ];
  const rows = Math.min(4, Math.ceil((cauldrons - (approach.gatehouse ? 2 : 0)) / 2 / curtains.length));
  const hobs = Array.from({ length: Math.max(1, rows) }, (_, row) =>
    curtains.flatMap(({ gate: { x, top, bottom, tower } }) => {
      const front = bottom - (tower ? 1.4 : 0.6);
      return pair(x, tower ? 1.7 : 1.55, front - row * Math.min(1, (front - top - 0.45) / Math.max(1, rows - 1)));
    }),
  ).flat();
  if (approach.gatehouse) hobs.splice(2, 0, ...pair(approach.foot[0], 2.4, approach.gatehouse.bottom - 0.1));
  for (let i = 0; i < cauldrons; i++) place('cauldron', hobs[i % hobs.length]!, CAULDRON, SOUTH);
}

/** Places along the top of a wall, about `gap` apart, that are clear of its gate and towers. */
function wallWalk({ sides, thickness, gate, towers }: Curtain, gap: number): Point[] {
  const line = faceOf(sides, thickness / 2);
  const length = line.reduce((sum, at, i) => sum + apart(at, line.at(i - 1)!), 0);
  return evenlyAlong(line, sides, Math.floor(length / gap), 0)
    .map(({ at }) => at)
    .filter(
      (at) =>
        (at[0] < gate.left - 1.4 || at[0] > gate.right + 1.4 || at[1] < gate.top - 1.2) &&
        towers.every(({ centre, sides: [side] }) => apart(at, centre) > side!.distance + 1.4),
    );
}
