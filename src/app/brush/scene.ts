import type { Grid } from '../../hex/model.ts';
import { hexNumber, type Place } from '../../hex/numbering.ts';
import { placeKey } from '../../hex/read/draft.ts';
import { around, centreOf, type Spot } from '../../hex/read/lattice.ts';
import { moved } from '../../maps/curves.ts';
import type { Tone } from '../../maps/hex/palette.ts';
import { HEX } from '../../maps/hex/sheet.ts';
import { type Box, midpoint } from '../../plan/geometry.ts';
import type { GroundLayer, View } from './ground-layer.ts';
import { type Line, type Painting, within } from './painting.ts';
import type { Picture } from './picture.ts';
import { drawFigure, hexCorners, type Pen, SIGN_OF, tone } from './tiles.ts';
import { boundsOf, cornersOf, heightOf, widthOf } from './tracing.ts';

export interface Scene {
  readonly painting: Painting;
  readonly picture: Picture | undefined;
  /** The picture is being fitted, and so shows its handles. */
  readonly fitting: boolean;
  /** What the tool would touch. */
  readonly aim: readonly Place[];
  readonly anchor: Place | undefined;
  /** In the pixels of the page. */
  readonly view: View;
}

/** The strokes of each kind of line, with widths in the finished map's pixels. Later kinds lie on top. */
const STROKES: Record<Line['kind'], readonly (readonly [Tone, width: number, ...dashes: number[]])[]> = {
  canyon: [
    ['rockLine', 11],
    ['cliff', 8],
  ],
  river: [
    ['bank', 8],
    ['river', 5.4],
  ],
  trail: [['track', 3, 7, 7]],
  road: [
    ['ink', 6],
    ['road', 3.6],
  ],
  highway: [
    ['ink', 8],
    ['highway', 5.4],
  ],
};

/** Hexes narrower than this many pixels have no room for a name. */
const LEAST_NAMED = 22;

const pixelOf = ({ k, x, y }: View, spot: Spot): Spot => moved([x, y], spot, k);

function rectOf(view: View, box: Box): [number, number, number, number] {
  return [...pixelOf(view, [box.left, box.top]), widthOf(box) * view.k, heightOf(box) * view.k];
}

/** `density` is the canvas's pixels to one of the page's. */
export function drawScene(pen: Pen, layer: GroundLayer, scene: Scene, density: number): void {
  const { painting, picture, view } = scene;
  const { k, x, y } = view;
  const [width, height] = [pen.canvas.width / density, pen.canvas.height / density];
  const seen = { left: -x / k, top: -y / k, right: (width - x) / k, bottom: (height - y) / k };
  const sheet = rectOf(view, boundsOf(painting.frame));
  pen.reset();
  pen.scale(density, density);
  Object.assign(pen, { fillStyle: tone('panel'), lineJoin: 'round', lineCap: 'round' });
  pen.fillRect(...sheet);
  // The fine lines of a scan break up when it is shrunk at the usual quality, which is enough for the terrain.
  pen.imageSmoothingQuality = 'medium';
  if (picture) pen.drawImage(picture.image, ...rectOf(view, picture.box));
  pen.imageSmoothingQuality = 'low';

  pen.save();
  pen.resetTransform();
  layer.draw(pen, painting, picture?.paintOpacity ?? 1, seen, { k: k * density, x: x * density, y: y * density });
  pen.restore();

  pen.save();
  pen.beginPath();
  pen.rect(...sheet);
  pen.clip();
  drawLines(pen, painting, view);
  pen.restore();
  drawMarks(pen, painting, view);
  if (scene.fitting && picture) drawHandles(pen, picture.box, view);
  drawAim(pen, scene);
}

function drawLines(pen: Pen, { frame, lines }: Painting, view: View): void {
  const scale = Math.max(view.k / HEX, 0.28);
  const byKind = Map.groupBy(lines, ({ kind }): string => kind);
  for (const [kind, strokes] of Object.entries(STROKES)) {
    pen.beginPath();
    for (const { waypoints } of byKind.get(kind) ?? []) {
      const points = waypoints.map((place) => pixelOf(view, centreOf(frame.grid, place)));
      pen.moveTo(...points[0]!);
      for (let i = 1; i < points.length - 1; i++) {
        pen.lineTo(...midpoint(points[i - 1]!, points[i]!));
        pen.quadraticCurveTo(...points[i]!, ...midpoint(points[i]!, points[i + 1]!));
      }
      pen.lineTo(...points.at(-1)!);
    }
    for (const [colour, width, ...dashes] of strokes) {
      Object.assign(pen, { strokeStyle: tone(colour), lineWidth: width * scale });
      pen.setLineDash(dashes.map((dash) => dash * scale));
      pen.stroke();
    }
  }
}

function letter(pen: Pen, text: string, [x, y]: Spot, size: number, colour: Tone): void {
  Object.assign(pen, { font: `700 ${size}px Alegreya, serif`, textAlign: 'center', textBaseline: 'top' });
  Object.assign(pen, { strokeStyle: tone('verge'), lineWidth: 3.5, fillStyle: tone(colour) });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function drawMarks(pen: Pen, { frame, marks }: Painting, view: View): void {
  const scale = Math.max((view.k / HEX) * 1.2, 0.5);
  const feet = marks
    .filter((mark) => within(frame, mark))
    .map((mark) => {
      const figure = SIGN_OF[mark.kind];
      const foot = moved(pixelOf(view, centreOf(frame.grid, mark)), [0, figure.height / 2], scale);
      drawFigure(pen, figure, foot, scale);
      return [mark.name, foot] as const;
    });
  if (view.k >= LEAST_NAMED) for (const [name, foot] of feet) letter(pen, name, moved(foot, [0, 2]), 14, 'ink');
}

/** Red on white, which shows on any picture. */
function strokeBoldly(pen: Pen): void {
  Object.assign(pen, { strokeStyle: tone('wall'), lineWidth: 4.5 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: tone('crimson'), lineWidth: 2 });
  pen.stroke();
}

function drawHandles(pen: Pen, box: Box, view: View): void {
  const corners = cornersOf(box).map((corner) => pixelOf(view, corner));
  pen.beginPath();
  pen.rect(...rectOf(view, box));
  for (const [x, y] of corners) pen.rect(x - 8, y - 8, 16, 16);
  strokeBoldly(pen);
  pen.fillStyle = tone('crimson');
  for (const [x, y] of corners) pen.fillRect(x - 8, y - 8, 16, 16);
}

function outline(pen: Pen, grid: Grid, places: readonly Place[], view: View): void {
  const inside = new Set(places.map(placeKey));
  const corners = hexCorners(grid, view.k);
  for (const place of places) {
    const middle = pixelOf(view, centreOf(grid, place));
    around(grid, place).forEach((next, side) => {
      if (inside.has(placeKey(next))) return;
      pen.moveTo(...moved(middle, corners[side]!));
      pen.lineTo(...moved(middle, corners[(side + 1) % 6]!));
    });
  }
}

function drawAim(pen: Pen, { painting, aim, anchor, view }: Scene): void {
  const { grid } = painting.frame;
  const [at] = aim;
  pen.beginPath();
  outline(pen, grid, aim, view);
  if (anchor) {
    outline(pen, grid, [anchor], view);
    for (const place of at ? [anchor, at] : []) {
      pen[place === anchor ? 'moveTo' : 'lineTo'](...pixelOf(view, centreOf(grid, place)));
    }
  }
  strokeBoldly(pen);
  if (at && view.k >= LEAST_NAMED * 2) {
    letter(pen, hexNumber(at), pixelOf(view, moved(centreOf(grid, at), [0, -0.44])), 12, 'crimson');
  }
}
