import { centreOf, RISE, type Spot } from '../../hex/read/lattice.ts';
import { distance } from '../../maps/curves.ts';
import { type Box, boxAround } from '../../plan/geometry.ts';
import { type Frame, keptWithin, lastOf } from './painting.ts';

/** From the middle of a hex to a corner, where neighbouring middles are 1 apart. */
export const CORNER = 0.5 / RISE;

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;

/** The smallest box that holds every hex of a frame. */
export function boundsOf(frame: Frame): Box {
  const [first, last] = [frame.first, lastOf(frame)];
  // The second line of hexes may stand out further than the first and the last.
  const second = keptWithin(frame, { column: first.column + 1, row: first.row + 1 });
  const places = [first, second, last].flatMap(({ column }) =>
    [first, second, last].map(({ row }) => ({ column, row })),
  );
  const { left, top, right, bottom } = boxAround(places.map((place) => centreOf(frame.grid, place)));
  const [across, down] = frame.grid.top === 'flat' ? [CORNER, 0.5] : [0.5, CORNER];
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** A box of a new size about the same middle. */
export function resized(box: Box, width: number, height: number): Box {
  const [left, top] = [box.left + (widthOf(box) - width) / 2, box.top + (heightOf(box) - height) / 2];
  return { left, top, right: left + width, bottom: top + height };
}

export const scaled = (box: Box, times: number): Box => resized(box, widthOf(box) * times, heightOf(box) * times);

/** As large as a picture can be inside a box without changing its shape. */
export function fitted(picture: { readonly width: number; readonly height: number }, box: Box): Box {
  const scale = Math.min(widthOf(box) / picture.width, heightOf(box) / picture.height);
  return resized(box, picture.width * scale, picture.height * scale);
}

export function shifted({ left, top, right, bottom }: Box, [x, y]: Spot): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** Clockwise from the top left. */
export const cornersOf = ({ left, top, right, bottom }: Box): Spot[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A drag that starts within `grip` of a corner scales the box from the opposite corner. Any other moves it. */
export function dragged(box: Box, from: Spot, to: Spot, grip: number): Box {
  const corners = cornersOf(box);
  const held = corners.findIndex((corner) => distance(corner, from) <= grip);
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  if (held < 0) return shifted(box, [x, y]);
  const [corner, fixed] = [corners[held]!, corners[(held + 2) % 4]!];
  const [across, down] = [corner[0] - fixed[0], corner[1] - fixed[1]];
  const times = Math.max(0.05, 1 + (x * across + y * down) / (across ** 2 + down ** 2));
  return boxAround([fixed, [fixed[0] + across * times, fixed[1] + down * times]]);
}
