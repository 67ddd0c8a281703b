import { type Box, centreOf } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import { boxAt, cheapest, curvesThrough, distance, grown, lineData, sampled } from '../curves.ts';
import { type Caption, RANKS } from './captions.ts';
import { type Face, faceAttributes, lettered, settingsOf, textWidth } from './lettering.ts';
import { stroked } from './palette.ts';
import { reserveName, type Sheet } from './sheet.ts';

export interface Label {
  readonly lines: readonly string[];
  readonly face: Face;
  readonly box: Box;
  /** The side of its box that the text keeps to, towards its mark: -1 for the left, 1 for the right, or 0. */
  readonly lean: number;
  readonly leader?: readonly Point[];
}

const LEADING = 0.98;
/** The least gap that is sure to put a name and its mark on different dots of a `Clearance`. */
const CLOSE = 2.1;
/** A name this far from its mark has a line to it. */
const LED = 9;
const ELBOW_ROOM = 30;

/** Below, above, right and left of a mark, then nudged sideways and at its corners, each with what it costs. */
const BEARINGS = [
  [0, 1, 0],
  [0, -1, 8],
  [1, 0, 10],
  [-1, 0, 12],
  [0.4, 1, 10],
  [-0.4, 1, 10],
  [0.4, -1, 16],
  [-0.4, -1, 16],
  [1, 0.6, 18],
  [-1, 0.6, 20],
  [1, -0.6, 18],
  [-1, -0.6, 20],
  [0.85, 1, 26],
  [-0.85, 1, 26],
  [0.85, -1, 28],
  [-0.85, -1, 28],
] as const;

/** The places around a mark that leave `gap` pixels between it and its name. */
function* choicesFor({ text, face, beside, cluster }: Caption, gap: number): Generator<Label & { cost: number }> {
  const unmarked = beside.left === beside.right;
  const alone =
    cluster.right - cluster.left === beside.right - beside.left &&
    cluster.bottom - cluster.top === beside.bottom - beside.top;
  for (const lines of settingsOf(text, face)) {
    const width = Math.max(...lines.map((line) => textWidth(line, face))) + 2;
    const height = lines.length * face.size * LEADING;
    const awkward = Math.max(0, width - 75) * 0.9 + (lines.length - 1) * 16;
    if (unmarked) yield { lines, face, box: boxAt(centreOf(beside), width, height), lean: 0, cost: awkward };
    for (const mark of alone ? [beside] : [beside, cluster]) {
      const [x, y] = centreOf(mark);
      const [reachX, reachY] = [
        (mark.right - mark.left + width) / 2 + gap,
        (mark.bottom - mark.top + height) / 2 + gap,
      ];
      for (const [east, south, cost] of BEARINGS) {
        const box = boxAt([x + east * reachX, y + south * reachY], width, height);
        yield { lines, face, box, lean: -Math.round(east), cost: cost + awkward + 4 };
      }
    }
  }
}

/** Whether lettering may go here: on the map, or a little way into a margin if there is one, and over nothing printed. */
export function isOpen({ bounds, style, print }: Sheet, box: Box): boolean {
  const slack = style === 'overlay' ? 0 : 12;
  const within =
    box.left >= bounds.left - slack &&
    box.right <= bounds.right + slack &&
    box.top >= bounds.top - slack &&
    box.bottom <= bounds.bottom + slack;
  return within && print.isFree(box);
}

const gapBetween = (a: Box, b: Box): number =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom, 0);

/** A wayside name must not hide much of a road or jostle another name. There are many, and the key has them by hex. */
function bestPlace(sheet: Sheet, caption: Caption, gap: number): Label | undefined {
  const minor = caption.rank >= RANKS.wayside;
  let least = minor ? 70 : Infinity;
  return cheapest(choicesFor(caption, gap), ({ box, cost }) => {
    if (cost >= least || !isOpen(sheet, box)) return Infinity;
    if (minor && !sheet.names.isFree(grown(box, ELBOW_ROOM))) return Infinity;
    const reach = gapBetween(box, caption.beside);
    if (reach >= LED && leaderTo(caption, box).some((point) => !sheet.names.isFree(boxAt(point, 1)))) return Infinity;
    const misleading = caption.rivals.some((rival) => gapBetween(box, rival) < reach + 6) ? 30 + reach * 4 : reach * 2;
    // A name that only touches its mark with one corner or end seems to belong to the next hex.
    const adrift = Math.max(0, distance(centreOf(box), centreOf(caption.beside)) - caption.face.size * 2.2) * 1.1;
    const total = cost + misleading + adrift + sheet.lines.overlap(box) * 1.2 + sheet.numbers.overlap(box) * 0.5;
    return total < least ? (least = total) : Infinity;
  });
}

const nearestIn = ({ left, top, right, bottom }: Box, [x, y]: Point): Point => [
  Math.max(left, Math.min(x, right)),
  Math.max(top, Math.min(y, bottom)),
];

/** Points on a straight line from a name to its mark. */
function leaderTo({ beside }: Caption, box: Box): Point[] {
  const start = nearestIn(box, centreOf(beside));
  return sampled(curvesThrough([start, nearestIn(grown(beside, -2), start)]), 3);
}

/** The largest of a few sizes above its own that a name has room for, close to its mark. */
function grandPlace(sheet: Sheet, caption: Caption): Label | undefined {
  for (let size = caption.grandSize ?? 0; size > caption.face.size; size *= 0.84) {
    const grand = { ...caption, face: { ...caption.face, size } };
    const label = bestPlace(sheet, grand, CLOSE) ?? bestPlace(sheet, grand, size / 4);
    if (label) return label;
  }
  return undefined;
}

/** A name that is hemmed in is set smaller, and then farther off with a line to its mark, before it is left out. */
export function placeLabels(sheet: Sheet, captions: readonly Caption[]): Label[] {
  return captions.flatMap((caption) => {
    const smaller = {
      ...caption,
      face: { ...caption.face, size: Math.max(caption.face.size * 0.8, 11.5), spacing: 0 },
    };
    const label =
      caption.rank >= RANKS.wayside
        ? bestPlace(sheet, caption, CLOSE)
        : (grandPlace(sheet, caption) ??
          [CLOSE, 10, 19, 28, 40]
            .values()
            .map((gap) => bestPlace(sheet, caption, gap) ?? bestPlace(sheet, smaller, gap))
            .find((found) => found));
    if (!label) return [];
    reserveName(sheet, label.box);
    if (gapBetween(label.box, caption.beside) < LED) return label;
    const leader = leaderTo(caption, label.box);
    sheet.print.takeLine(leader, 2);
    return { ...label, leader };
  });
}

const ANCHORS = [' text-anchor="start"', '', ' text-anchor="end"'];

export function drawLabels({ style }: Sheet, labels: readonly Label[]): string {
  const byFace = Map.groupBy(labels, ({ face, lean }) => faceAttributes(style, face) + ANCHORS[lean + 1]);
  const groups = [...byFace].map(([attributes, alike]) => {
    const texts = alike.flatMap(({ lines, face, box, lean }) => {
      const x = centreOf(box)[0] + lean * ((box.right - box.left) / 2 - 1);
      return lines.map((line, i) => lettered(line, x, box.top + face.size * (i * LEADING + 0.74)));
    });
    return `<g ${attributes}>${texts.join('')}</g>`;
  });
  const leaders = labels.map(({ leader }) => (leader ? lineData([leader[0]!, leader.at(-1)!]) : '')).join('');
  return groups.join('') + (leaders && `<path d="${leaders}" ${stroked(style, 'ink', 0.9)}/>`);
}
