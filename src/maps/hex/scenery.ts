import { Stream } from '../../dice/stream.ts';
import { isLand } from '../../hex/atlas.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { moved, whole } from '../curves.ts';
import { Clearance } from './clearance.ts';
import { INK_WATER, landscapeOf, type Planting } from './landscapes.ts';
import { stroked } from './palette.ts';
import { HEX, middleOf, type Sheet } from './sheet.ts';
import type { Figure } from './symbols/stamps.ts';

export interface Standing {
  readonly figure: Figure;
  readonly foot: Point;
}

interface Plot {
  readonly middle: Point;
  readonly stream: Stream;
  readonly plantings: readonly Planting[];
  sown: number;
}

/** Past this many hexes a map has fewer and larger trees, which keeps it light and reads better from afar. */
const VAST_HEXES = 2000;
const SPRIGS_TO_A_PATH = 300;

/** The square of `rows` points in a hex, on a lattice that runs on unbroken into the next hex. */
function placesIn({ sides }: Sheet, rows: number): Point[] {
  const places: Point[] = [];
  for (let i = -rows; i <= rows; i++) {
    for (let j = -rows; j <= rows; j++) {
      const place = moved(moved([0, 0], sides[0]!, ((i + 0.2) * HEX) / rows), sides[1]!, ((j + 0.1) * HEX) / rows);
      if (sides.every((side) => side[0] * place[0] + side[1] * place[1] < HEX / 2)) places.push(place);
    }
  }
  return places;
}

/** A box over the middle of a figure's foot, between two shares of its height. */
function slice({ figure, foot }: Standing, wide: number, from: number, to: number): Box {
  const half = (figure.width * wide) / 2;
  return {
    left: foot[0] - half,
    right: foot[0] + half,
    top: foot[1] - figure.height * to,
    bottom: foot[1] - figure.height * from,
  };
}

function fits(busy: Clearance, standing: Standing): boolean {
  if (!standing.figure.tapers) return busy.isFree(slice(standing, 0.8, 0.05, 0.9));
  return (
    busy.isFree(slice(standing, 0.8, 0.05, 0.3)) &&
    busy.isFree(slice(standing, 0.45, 0.3, 0.65)) &&
    busy.isFree(slice(standing, 0.12, 0.65, 0.95))
  );
}

/** Every hex has its turn at its largest things before any hex has its smaller ones. Each has a stream of its own. */
export function plantScenery(sheet: Sheet): Standing[] {
  const vast = sheet.atlas.cells.length > VAST_HEXES;
  const lattices = [0, 1, 2, 3, 4, 5, 6].map((rows) => (rows > 1 ? placesIn(sheet, rows) : []));
  const stood = new Clearance();
  const scenery: Standing[] = [];

  const sow = (plot: Plot, planting: Planting): void => {
    const { middle, stream } = plot;
    const bold = vast && planting.bolder;
    const figures = bold || planting.figures;
    const rows = planting.rows - (bold ? 1 : 0);
    const places = lattices[rows]!;
    const stray = (HEX / rows) * (rows > 3 ? 0.24 : 0.3);
    const first = stream.int(0, places.length - 1);
    for (let i = 0; i < places.length && plot.sown < (planting.until ?? Infinity); i++) {
      if (!stream.chance(planting.share)) continue;
      // Striding by sevens visits every place, in no order that the eye can find.
      const place = places[(first + i * 7) % places.length]!;
      const figure = figures[Math.floor(stream.fraction() * figures.length)]!;
      // A peak or a hill is drawn in towards the middle, so that most of it is in its own hex.
      const inward = figure.tapers ? 0.8 : rows < 4 ? 0.88 : 1;
      const x = middle[0] + place[0] * inward + stream.between(-stray, stray);
      const y = middle[1] + place[1] * inward + stream.between(-stray, stray) + figure.height * 0.42;
      const standing: Standing = { figure, foot: whole([x, y]) };
      const room = slice(standing, planting.room, 0, planting.room);
      if (!stood.isFree(room) || !fits(sheet.busy, standing)) continue;
      stood.take(room);
      scenery.push(standing);
      plot.sown++;
    }
  };

  let plots = sheet.atlas.cells.map((cell): Plot => ({
    sown: 0,
    middle: middleOf(cell),
    stream: new Stream('scenery', cell.number),
    plantings: [...landscapeOf(cell.hex).plantings, ...(sheet.style === 'ink' && !isLand(cell) ? [INK_WATER] : [])],
  }));
  for (let turn = 0; plots.length > 0; turn++) {
    plots = plots.filter(({ plantings }) => turn < plantings.length);
    for (const plot of plots) sow(plot, plot.plantings[turn]!);
  }
  return scenery;
}

const isSprig = ({ figure }: Standing): boolean => figure.layers[0]!.data.startsWith('m');

/** Mere pen strokes are merged into a few paths. Whatever has a body is stamped over them, from the back to the front. */
export function drawScenery({ style, stamps }: Sheet, scenery: readonly Standing[]): string {
  const byPen = Map.groupBy(scenery.filter(isSprig), ({ figure }) => stroked(style, ...figure.layers[0]!.line!));
  const sprigs = [...byPen].map(([pen, alike]) => {
    const strokes = alike.map(({ figure, foot }, i) => {
      const fresh = i > 0 && i % SPRIGS_TO_A_PATH === 0 ? '"/><path d="' : '';
      return `${fresh}M${foot[0]} ${foot[1]}${figure.layers[0]!.data}`;
    });
    return `<g ${pen}><path d="${strokes.join('')}"/></g>`;
  });
  const bodies = scenery.filter((standing) => !isSprig(standing)).sort((a, b) => a.foot[1] - b.foot[1]);
  return sprigs.join('') + bodies.map(({ figure, foot }) => stamps.upright(figure, foot)).join('');
}
