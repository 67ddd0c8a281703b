import { centreOf, placeAt, type Spot } from '../../hex/read/lattice.ts';
import { grown } from '../../maps/curves.ts';
import { type Landscape, landscapeOf } from '../../maps/hex/landscapes.ts';
import { type Box, boxAround } from '../../plan/geometry.ts';
import { keptWithin, type Painting } from './painting.ts';
import { drawTile, newPen, type Pen } from './tiles.ts';
import { boundsOf, CORNER, heightOf, widthOf } from './tracing.ts';

/** A spot times `k`, plus `x` and `y`, is a pixel. */
export interface View {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

/** More hexes than this cannot be drawn one by one in every frame. */
const MOST_TILES = 1600;
const OVERVIEW_PIXELS = 3_000_000;
const LONGEST_CANVAS = 8000;

/** Draws every hex that touches a box. */
function drawTiles(pen: Pen, { frame, ground }: Painting, opacity: number, box: Box, { k, x, y }: View): void {
  const { left, top, right, bottom } = grown(box, 1.5);
  const first = keptWithin(frame, placeAt(frame.grid, [left, top]));
  const last = keptWithin(frame, placeAt(frame.grid, [right, bottom]));
  const tiles = new Map<Landscape | undefined, HTMLCanvasElement>();
  for (let column = first.column; column <= last.column; column++) {
    const rows = ground.get(column);
    for (let row = first.row; row <= last.row; row++) {
      const here = rows?.get(row);
      const tile = tiles.getOrInsertComputed(here && landscapeOf(here), () => drawTile(frame.grid, here, k, opacity));
      const [across, down] = centreOf(frame.grid, { column, row });
      pen.drawImage(tile, Math.round(across * k + x) - tile.width / 2, Math.round(down * k + y) - tile.height / 2);
    }
  }
}

function* changedSpots(before: Painting, after: Painting): Generator<Spot> {
  for (const column of new Set([...before.ground.keys(), ...after.ground.keys()])) {
    const [was, is] = [before.ground.get(column), after.ground.get(column)];
    if (was === is) continue;
    for (const row of [...(was?.keys() ?? []), ...(is?.keys() ?? [])]) {
      if (was?.get(row) !== is?.get(row)) yield centreOf(after.frame.grid, { column, row });
    }
  }
}

interface Overview {
  readonly pen: Pen;
  readonly view: View;
  readonly opacity: number;
  painting: Painting;
}

/** Draws the terrain: hex by hex from close to, and from afar out of one picture that is retouched where it changes. */
export class GroundLayer {
  #overview: Overview | undefined;

  draw(pen: Pen, painting: Painting, opacity: number, seen: Box, view: View): void {
    const { columns, rows } = painting.frame;
    if (Math.min(widthOf(seen), columns) * Math.min(heightOf(seen), rows) <= MOST_TILES) {
      return drawTiles(pen, painting, opacity, seen, view);
    }
    const overview = this.#overviewOf(painting, opacity);
    const { canvas } = overview.pen;
    const scale = view.k / overview.view.k;
    const [left, top] = [view.x - overview.view.x * scale, view.y - overview.view.y * scale];
    pen.drawImage(canvas, left, top, canvas.width * scale, canvas.height * scale);
  }

  #overviewOf(painting: Painting, opacity: number): Overview {
    const kept = this.#overview;
    if (kept?.painting.frame === painting.frame && kept.opacity === opacity) return retouched(kept, painting);
    const bounds = boundsOf(painting.frame);
    const [width, height] = [widthOf(bounds), heightOf(bounds)];
    const k = Math.min(Math.sqrt(OVERVIEW_PIXELS / (width * height)), LONGEST_CANVAS / Math.max(width, height));
    const view = { k, x: -bounds.left * k, y: -bounds.top * k };
    const pen = newPen(width * k, height * k);
    drawTiles(pen, painting, opacity, bounds, view);
    return (this.#overview = { pen, view, opacity, painting });
  }
}

function retouched(overview: Overview, painting: Painting): Overview {
  if (overview.painting.ground === painting.ground) return overview;
  const { pen, view, opacity } = overview;
  const box = grown(boxAround([...changedSpots(overview.painting, painting)]), CORNER + 0.2);
  overview.painting = painting;
  if (box.left > box.right) return overview;
  const patch = new Path2D();
  const [left, top] = [Math.floor(box.left * view.k + view.x), Math.floor(box.top * view.k + view.y)];
  patch.rect(left, top, Math.ceil(widthOf(box) * view.k) + 1, Math.ceil(heightOf(box) * view.k) + 1);
  pen.save();
  pen.clip(patch);
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  drawTiles(pen, painting, opacity, box, view);
  pen.restore();
  return overview;
}
