import { PATH_CLASSES, type PathClass } from '../../campaign/vocabulary.ts';
import { curveData } from '../curves.ts';
import { stroked, type Style, type Tone } from './palette.ts';
import type { Roads } from './roads.ts';
import type { Sheet } from './sheet.ts';

type Pen = readonly [tone: Tone, width: number, dashes?: string];

/** The strokes of each class, from the bottom up. All verges go down before any casing, so that junctions merge. */
const PENS: Record<PathClass, readonly Pen[]> = {
  highway: [
    ['verge', 8.6],
    ['ink', 6],
    ['highway', 4],
  ],
  road: [
    ['verge', 6.8],
    ['ink', 4.3],
    ['road', 2.5],
  ],
  trail: [
    ['verge', 4.8],
    ['track', 2.1, '6 4.6'],
  ],
  'game trail': [
    ['verge', 4.4],
    ['track', 2.3, '.1 4.6'],
  ],
};

/** With no colour to fill them, roads need heavier sides, and a highway a line down its middle. */
const INK_PENS: Partial<Record<PathClass, readonly Pen[]>> = {
  highway: [
    ['verge', 9.4],
    ['ink', 7],
    ['highway', 4.4],
    ['ink', 2.2],
  ],
  road: [
    ['verge', 7.4],
    ['ink', 4.8],
    ['road', 2.2],
  ],
};

function pensFor(style: Style, kind: PathClass, hidden: boolean): readonly Pen[] {
  const pens = (style === 'ink' ? INK_PENS[kind] : undefined) ?? PENS[kind];
  return hidden ? pens.map(([tone, width, dashes]) => [tone, width * 0.75, dashes ?? '9 7']) : pens;
}

export interface Stretch {
  readonly class: PathClass;
  readonly hidden: boolean;
  readonly data: string;
}

/** Draws stretches of path, on the map or in the legend. Their ids start with `name`. */
export function drawStretches({ style, prefix }: Sheet, stretches: readonly Stretch[], name: string): string {
  const kinds = Map.groupBy(stretches, (each) => PATH_CLASSES.indexOf(each.class) + (each.hidden ? 4 : 0));
  const layers: string[][] = [[], [], [], []];
  const shapes = [...kinds]
    .sort(([a], [b]) => b - a)
    .map(([order, alike]) => {
      const id = `${prefix}-${name}-${order}`;
      const { class: kind, hidden } = alike[0]!;
      pensFor(style, kind, hidden).forEach(([tone, width, dashes], layer) => {
        const dashed = dashes && tone !== 'verge' ? ` stroke-dasharray="${dashes}"` : '';
        const faded = style !== 'ink' && (hidden || tone === 'verge') ? ' stroke-opacity=".7"' : '';
        layers[layer]!.push(`<use href="#${id}" ${stroked(style, tone, width)}${dashed}${faded}/>`);
      });
      return `<g id="${id}">${alike.map(({ data }) => `<path d="${data}"/>`).join('')}</g>`;
    });
  return `<defs>${shapes.join('')}</defs>${layers.flat().join('')}`;
}

export function stretchesOf(roads: Roads): Stretch[] {
  return roads.courses
    .filter(({ own }) => own.length > 0)
    .map(({ path, own }) => ({ class: path.class, hidden: path.hidden ?? false, data: curveData(own) }));
}
