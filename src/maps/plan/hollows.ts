import { distanceToRing } from '../../plan/distance.ts';
import { boxAround, contains, midpoint, signedArea } from '../../plan/geometry.ts';
import type { Space } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { distanceToWall } from '../../plan/space.ts';
import { drawn, grainAt, type Palette, path, SQUARE, through } from './pen.ts';

const ring = (outline: Outline): string => `${through(outline.map(drawn))}z`;
const at = (point: Point): string => drawn(point).join(' ');

/** Its shore is rounded and inked. Where it meets a wall it is not rounded, nor inked if it `flowsOn` through a door. */
export function drawWater(outline: Outline, space: Space, { ink, grey }: Palette, flowsOn = false): string {
  const onWall = (point: Point) => distanceToWall(point, space) < 0.03;
  const middles = outline.map((corner, i) => midpoint(corner, outline[(i + 1) % outline.length]!));
  const walled = middles.map(onWall);
  let [body, shore] = [`M${at(middles.at(-1)!)}`, ''];
  outline.forEach((corner, i) => {
    const [from, here, to] = [at(middles.at(i - 1)!), at(corner), at(middles[i]!)];
    const sharp = onWall(corner);
    body += `${sharp ? 'L' : 'Q'}${here} ${to}`;
    if (!sharp) shore += `M${from}Q${here} ${to}`;
    if (sharp && !walled.at(i - 1)) shore += `M${from}L${here}`;
    if (sharp && !walled[i]) shore += `M${here}L${to}`;
  });
  return (
    path(body, `fill="${grey}" fill-opacity=".62"`) +
    path(flowsOn ? shore : `${body}z`, `fill="none" stroke="${ink}" stroke-width="3.5" stroke-linecap="round"`) +
    ripples(outline, ink)
  );
}

/** A pool with few corners was built, and has a kerb. */
export function drawPool(outline: Outline, space: Space, palette: Palette): string {
  if (outline.length > 8 || space.natural) return drawWater(outline, space, palette);
  const { ink, grey, floor } = palette;
  return (
    path(ring(outline), `fill="${grey}" stroke="${ink}" stroke-width="15"`) +
    path(ring(outline), `fill="none" stroke="${floor}" stroke-width="8"`) +
    ripples(outline, ink)
  );
}

function ripples(outline: Outline, ink: string): string {
  const { left, top, right, bottom } = boxAround(outline);
  let data = '';
  for (let row = Math.floor(top * 1.5); row < bottom * 1.5; row++) {
    for (let column = Math.floor(left); column < right; column++) {
      if (right - left > 2 && grainAt(column, row) < 0.45) continue;
      const point: Point = [column + 0.3 + 0.4 * grainAt(column, row, 1), (row + 0.5) / 1.5];
      if (!contains(outline, point) || distanceToRing(point, outline) < 0.3) continue;
      data += `M${at([point[0] - 0.21, point[1]])}q7-7 14 0t14 0t14 0`;
    }
  }
  return path(data, `fill="none" stroke="${ink}" stroke-width="2.5" stroke-linecap="round"`);
}

/** A drop, shown as surveyors show one: strokes that run down from the brink into the dark. */
export function drawPit(outline: Outline, _space: Space, { ink, grey, floor }: Palette): string {
  const corners = (signedArea(outline) < 0 ? outline.toReversed() : outline).map(drawn);
  const { left, top, right, bottom } = boxAround(outline);
  const reach = Math.min(0.3, Math.min(right - left, bottom - top) / 4) * SQUARE;
  let strokes = '';
  corners.forEach(([x, y], i) => {
    const next = corners[(i + 1) % corners.length]!;
    const length = Math.hypot(next[0] - x, next[1] - y);
    const [east, south] = [(next[0] - x) / length, (next[1] - y) / length];
    for (let along = 6; along < length - 3; along += 12) {
      const [startX, startY] = [Math.round(x + east * along), Math.round(y + south * along)];
      const depth = reach * (0.4 + 0.8 * grainAt(startX, startY));
      strokes += `M${startX} ${startY}l${Math.round(-south * depth)} ${Math.round(east * depth)}`;
    }
  });
  return (
    path(ring(outline), `fill="${ink}" fill-opacity=".85"`) +
    path(strokes, `fill="none" stroke="${grey}" stroke-width="5"`) +
    path(ring(outline), `fill="none" stroke="${floor}" stroke-width="7" stroke-linejoin="round"`) +
    path(ring(outline), `fill="none" stroke="${ink}" stroke-width="4" stroke-linejoin="round"`)
  );
}
