import { flood, isLand, type Atlas, type Cell } from '../atlas.ts';
import type { Direction, MapLine } from '../model.ts';

/** How much an end of a river looks like its mouth. */
const MOUTH = { sea: 6, joins: 5, leaves: 4, lake: 3, edge: 1, hills: -1, mountains: -2 };

const onEdge = (cell: Cell): boolean => cell.neighbours.includes(undefined);

function seaOf(atlas: Atlas): Set<Cell> {
  const sea = new Set<Cell>();
  const salt = (cell: Cell): boolean => !isLand(cell) && cell.hex.cover !== 'lake';
  for (const cell of atlas.cells) {
    if (salt(cell) && onEdge(cell) && !sea.has(cell)) for (const reached of flood(cell, salt)) sea.add(reached);
  }
  return sea;
}

function reversed({ hexes, before, beyond, ...rest }: MapLine): MapLine {
  return {
    ...rest,
    hexes: hexes.toReversed(),
    ...(beyond !== undefined && { before: beyond }),
    ...(before !== undefined && { beyond: before }),
  };
}

/** Turns round each river that was drawn from its mouth. A doubtful one stays as it was written. */
export function runDownstream(atlas: Atlas, rivers: readonly MapLine[]): MapLine[] {
  const sea = seaOf(atlas);
  const midstream = new Set(rivers.flatMap(({ hexes }) => hexes.slice(1, -1)));
  const lastStep = ({ hexes, beyond }: MapLine): string => `${hexes.at(-2)} ${hexes.at(-1)} ${beyond}`;
  const byLastStep = Map.groupBy(rivers, lastStep);

  const mouthScore = (number: string, exit: Direction | undefined): number => {
    const cell = atlas.byNumber.get(number)!;
    const { terrain } = cell.hex;
    const height = terrain === 'hills' || terrain === 'mountains' ? MOUTH[terrain] : 0;
    if (!isLand(cell)) return sea.has(cell) ? MOUTH.sea : MOUTH.lake;
    if (midstream.has(number)) return MOUTH.joins;
    if (exit !== undefined) return MOUTH.leaves + height / 4;
    const waters = cell.neighbours.filter((next) => next !== undefined).filter((next) => !isLand(next));
    if (waters.length > 0) return (waters.some((next) => sea.has(next)) ? MOUTH.joins : MOUTH.lake) + height;
    return (onEdge(cell) ? MOUTH.edge : 0) + height;
  };

  return rivers.map((river) => {
    // Generators write each source all the way to the mouth, so rivers that end alike already run downstream.
    if (byLastStep.get(lastStep(river))!.length > 1) return river;
    const { hexes, before, beyond } = river;
    return mouthScore(hexes[0]!, before) > mouthScore(hexes.at(-1)!, beyond) ? reversed(river) : river;
  });
}
