import { difference, FillRule, intersect, type Path64 } from 'clipper2-ts';
import { contains, signedArea } from '../../plan/geometry.ts';
import type { Outline } from '../../plan/point.ts';

/** Clipper works in whole numbers, and plans in hundredths. */
const toPath = (outline: Outline): Path64 =>
  outline.map(([x, y]) => ({ x: Math.round(x * 100), y: Math.round(y * 100) }));
const toOutline = (path: Path64): Outline => path.map(({ x, y }) => [x / 100, y / 100]);

export interface Patch {
  readonly outline: Outline;
  readonly holes?: Outline[];
}

function largestPatch(paths: Path64[]): Patch {
  const rings = paths.map(toOutline).map((ring) => ({ ring, area: signedArea(ring) }));
  const { ring: outline } = rings.reduce((best, next) => (next.area > best.area ? next : best));
  const holes = rings
    .filter(({ ring, area }) => area < 0 && contains(outline, ring[0]!))
    .map(({ ring }) => ring.toReversed());
  return holes.length > 0 ? { outline, holes } : { outline };
}

/** The largest piece of ground that is left when things are built on it. */
export const without = (ground: Outline, built: readonly Outline[]): Patch =>
  largestPatch(difference([toPath(ground)], built.map(toPath), FillRule.NonZero));

/** The part of one convex outline that lies within another. They must overlap. */
export const within = (outline: Outline, bounds: Outline): Outline =>
  largestPatch(intersect([toPath(outline)], [toPath(bounds)], FillRule.NonZero)).outline;
