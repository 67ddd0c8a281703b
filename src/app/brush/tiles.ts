import { DIRECTIONS, directionVector } from '../../hex/atlas.ts';
import type { Grid } from '../../hex/model.ts';
import type { Spot } from '../../hex/read/lattice.ts';
import { lineData } from '../../maps/curves.ts';
import { type Landscape, landscapeOf } from '../../maps/hex/landscapes.ts';
import { colourOf, type Tone } from '../../maps/hex/palette.ts';
import { HEX } from '../../maps/hex/sheet.ts';
import { SIGNS } from '../../maps/hex/symbols/places.ts';
import type { Figure } from '../../maps/hex/symbols/stamps.ts';
import type { Ground, Mark } from './painting.ts';
import { CORNER } from './tracing.ts';

export type Pen = CanvasRenderingContext2D;

export const tone = (name: Tone): string => colourOf('colour', name);

export const SIGN_OF: Record<Mark['kind'], Figure> = {
  dwelling: SIGNS.Dwelling,
  thorp: SIGNS.Thorp,
  hamlet: SIGNS.Hamlet,
  village: SIGNS.Village,
  town: SIGNS.Town,
  city: SIGNS.City,
  tower: SIGNS['Small castle'],
  castle: SIGNS.Castle,
  'ruined castle': SIGNS['Ruined castle'],
  ruin: SIGNS['Ruined village'],
  shrine: SIGNS['Ruined shrine'],
  dungeon: SIGNS.Dungeon,
  cave: SIGNS.Cave,
  pyramid: SIGNS['Step pyramid'],
};

export function newPen(width: number, height: number): Pen {
  const size = { width: Math.max(1, Math.ceil(width)), height: Math.max(1, Math.ceil(height)) };
  return Object.assign(document.createElement('canvas'), size).getContext('2d')!;
}

/** From the middle of a hex to its corners. The side with each number runs clockwise from that corner. */
export function hexCorners(grid: Grid, size: number): Spot[] {
  const sides = DIRECTIONS.map((direction) => directionVector(grid, direction));
  return sides.map(([x, y], i) => [((x + sides.at(i - 1)![0]) * size) / 3, ((y + sides.at(i - 1)![1]) * size) / 3]);
}

const shapes = new Map<string, Path2D>();

/** Stands one of the finished map's own drawings on a point. */
export function drawFigure(pen: Pen, { layers, halo }: Figure, [x, y]: Spot, scale = 1): void {
  const shapeOf = (data: string): Path2D => shapes.getOrInsertComputed(data, () => new Path2D(data));
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  Object.assign(pen, { lineJoin: 'round', lineCap: 'round', strokeStyle: tone('verge'), lineWidth: 4 });
  if (halo) for (const { data } of layers) pen.stroke(shapeOf(data));
  for (const { data, fill, line } of layers) {
    if (fill && tone(fill) !== 'none') {
      pen.fillStyle = tone(fill);
      pen.fill(shapeOf(data));
    }
    if (line && tone(line[0]) !== 'none') {
      Object.assign(pen, { strokeStyle: tone(line[0]), lineWidth: line[1] });
      pen.stroke(shapeOf(data));
    }
  }
  pen.restore();
}

/** Where the middles of three small figures go in a hex, from the back to the front. */
const CLUMP: readonly Spot[] = [
  [0, -10],
  [-11, 7],
  [11, 8],
];

function drawScenery(pen: Pen, { plantings }: Landscape): void {
  // What is hardly ever planted, as trees are on plains, would give the wrong idea.
  const usual = plantings.filter(({ share }) => share > 0.1);
  const [first] = usual[0]!.figures as [Figure];
  const trees = usual.at(-1)!.until === undefined && first.width > 24 ? usual.at(-1)!.figures[0]! : undefined;
  const scale = Math.min(1.1, 42 / first.width, 34 / first.height);
  if (first.width > 24) drawFigure(pen, first, [0, (first.height * scale) / 2 - 2], scale);
  CLUMP.forEach(([x, y], i) => {
    const { figures } = usual[0]!;
    const figure = first.width > 24 ? i > 0 && trees : figures[i % figures.length]!;
    if (figure) drawFigure(pen, figure, [x, y + figure.height / 2 + (trees ? 4 : 0)]);
  });
}

/** A picture of one hex, `size` pixels from side to side. Its outline stays strong however clear its paint is. */
export function drawTile(grid: Grid, ground: Ground | undefined, size: number, opacity = 1): HTMLCanvasElement {
  const half = Math.ceil(size * CORNER) + 1;
  const pen = newPen(half * 2, half * 2);
  const outline = new Path2D(`${lineData(hexCorners(grid, HEX))}z`);
  pen.setTransform(size / HEX, 0, 0, size / HEX, half, half);
  if (ground) {
    const landscape = landscapeOf(ground);
    // The rim closes the cracks that come of putting tiles on whole pixels.
    Object.assign(pen, { fillStyle: tone(landscape.tint), strokeStyle: tone(landscape.tint), lineWidth: HEX / size });
    pen.fill(outline);
    pen.stroke(outline);
    drawScenery(pen, landscape);
    Object.assign(pen, { globalCompositeOperation: 'destination-in', globalAlpha: opacity });
    pen.fillRect(-HEX * half, -HEX * half, HEX * half * 2, HEX * half * 2);
  }
  Object.assign(pen, { globalCompositeOperation: 'source-over', globalAlpha: 0.45 - opacity * 0.27 });
  Object.assign(pen, { strokeStyle: tone('ink'), lineWidth: Math.min(2.5, Math.max(0.8, HEX / size)) });
  pen.stroke(outline);
  return pen.canvas;
}
