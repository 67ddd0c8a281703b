import { isLand } from '../hex/atlas.ts';
import { sideTowards } from '../hex/sides.ts';
import type { Floor } from './entities/dungeon.ts';
import type { Fog } from './entities/play.ts';
import type { Path, River } from './entities/wilderness.ts';
import type { Lookup } from './lookup.ts';

/** What the party has seen of a floor, if it has seen any. */
export const fogOver = (lookup: Lookup, { parent, number }: Floor): Fog | undefined =>
  lookup.all('fog').find(({ site, floor }) => site === parent && floor === number);

/** The stretches of a path or river that lie in known hexes, each running on out of sight where it does. */
export function stretchesOf<Line extends Path | River>(
  lookup: Lookup,
  line: Line,
  known: (hex: string) => boolean,
): Line[] {
  const { hexes, before, beyond, ...rest } = line;
  const side = (from: number, to: number): number =>
    sideTowards(lookup.atlas.byNumber.get(hexes[from]!)!, lookup.atlas.byNumber.get(hexes[to]!)!);
  return hexes.flatMap((hex, first) => {
    if (!known(hex) || (first > 0 && known(hexes[first - 1]!))) return [];
    const after = hexes.findIndex((each, i) => i > first && !known(each));
    const ends = {
      before: first > 0 ? side(first, first - 1) : before,
      beyond: after > 0 ? side(after - 1, after) : beyond,
    };
    const sides = Object.fromEntries(Object.entries(ends).filter(([, each]) => each !== undefined));
    return {
      ...rest,
      id: `${line.id}-${hex}`,
      hexes: hexes.slice(first, after > 0 ? after : undefined),
      ...sides,
    } as Line;
  });
}

/** A known stretch of path, drawn on into the hexes in sight that it heads for. What it does there is not yet known. */
export function reachingOn(lookup: Lookup, { before, beyond, ...path }: Path, sighted: (hex: string) => boolean): Path {
  const past = (hex: string, side: number | undefined): string[] => {
    const next = lookup.atlas.byNumber.get(hex)!.neighbours[side ?? -1];
    return next && isLand(next) && sighted(next.number) ? [next.number] : [];
  };
  const [first, last] = [past(path.hexes[0]!, before), past(path.hexes.at(-1)!, beyond)];
  return {
    ...path,
    hexes: [...first, ...path.hexes, ...last],
    ...(first.length === 0 && before !== undefined && { before }),
    ...(last.length === 0 && beyond !== undefined ? { beyond } : { end: 'junction' }),
  };
}
