import { PROP_SIZES, propScale } from '../../plan/furnish-sizes.ts';
import { boxAround, centreOf } from '../../plan/geometry.ts';
import type { Door, Plan, Prop } from '../../plan/model.ts';
import type { PropKind } from '../../plan/vocabulary.ts';
import { drawPit, drawPool, drawWater } from './hollows.ts';
import { drawn } from './pen.ts';
import { PROP_ART } from './prop-art.ts';
import type { Sheet } from './sheet.ts';

/** What lies flat is drawn first, so that other things can stand on it. */
const FLAT: readonly PropKind[] = ['water', 'pool', 'pit', 'dais', 'circle'];
const HOLLOWS: Partial<Record<PropKind, typeof drawWater>> = { water: drawWater, pool: drawPool, pit: drawPit };

const CAPTIONS: Partial<Record<PropKind, string>> = { circle: 'magic circle', shelf: 'shelves' };

const layerOf = ({ kind }: Prop): number => (FLAT.includes(kind) ? FLAT.indexOf(kind) : FLAT.length);

/** Goes over the floor and under the walls. */
export function drawProps(plan: Plan, sheet: Sheet): string {
  const wet = new Set<Door['to']>(plan.props.filter(({ kind }) => kind === 'water').map(({ space }) => space));
  const joined = new Set(plan.doors.flatMap(({ from, to }) => (wet.has(from) && wet.has(to) ? [from, to] : [])));
  let svg = '';
  for (const prop of plan.props.toSorted((a, b) => layerOf(a) - layerOf(b))) {
    const { kind, outline } = prop;
    const art = () => PROP_ART[kind];
    sheet.explain(CAPTIONS[kind] ?? kind, () =>
      sheet.stamp(kind, art, [0, 0], [0, 1], Math.min(1.1, 0.95 / Math.max(...PROP_SIZES[kind]))),
    );
    const hollow = HOLLOWS[kind];
    if (outline && hollow) svg += hollow(outline, plan.spaces[prop.space]!, sheet.palette, joined.has(prop.space));
    else if (outline)
      svg += sheet.stamp(kind, art, drawn(centreOf(boxAround(outline))), prop.facing, fittedScale(prop));
    else svg += sheet.stamp(kind, art, drawn(prop.at), prop.facing, propScale(plan.feetPerSquare));
  }
  return svg;
}

/** The largest that a symbol can be within the ground that its prop covers. */
function fittedScale({ kind, outline = [], facing: [east, south] = [0, 1] }: Prop): number {
  const { left, top, right, bottom } = boxAround(outline.map(([x, y]) => [x * south - y * east, x * east + y * south]));
  const [width, depth] = PROP_SIZES[kind];
  return Math.min((right - left) / width, (bottom - top) / depth);
}
