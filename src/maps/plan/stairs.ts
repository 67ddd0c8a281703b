import type { Plan, Stair } from '../../plan/model.ts';
import { drawn } from './pen.ts';
import type { Sheet } from './sheet.ts';
import { type Art, box, disc, spokes } from './symbol.ts';

/** Treads narrow as they go down, so a flight that climbs widens ahead. */
function flight(way: Stair['way']): Art {
  const treads = [0, 1, 2, 3, 4].map((i) => box(76 - i * 14, 8, 0, (way === 'down' ? 1 : -1) * (i * 17 - 34)));
  return [
    [way === 'down' ? 'grey' : 'plain', box(96, 96)],
    ['ink', treads.join('')],
  ];
}

const spiral = (way: Stair['way']): Art => [
  [way === 'down' ? 'grey' : 'plain', disc(46)],
  ['line', spokes(10, 0, 46)],
  ['ink', disc(11)],
];

/** Goes over the floor and under the walls. `drawSigns` says where each leads. */
export function drawStairs(plan: Plan, sheet: Sheet): string {
  let svg = '';
  for (const stair of plan.stairs) {
    const caption = `${stair.spiral ? 'spiral' : 'stairs'} ${stair.way}`;
    const art = () => (stair.spiral ? spiral : flight)(stair.way);
    sheet.explain(caption, () => sheet.stamp(caption, art, [0, 0], [1, 0], 0.85));
    svg += sheet.stamp(caption, art, drawn(stair.at), stair.heading);
  }
  return svg;
}
