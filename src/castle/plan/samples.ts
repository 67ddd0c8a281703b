import type { Defences } from '../../campaign/entities/castle.ts';
import type { CastleType } from '../../campaign/vocabulary.ts';
import type { Stream } from '../../dice/stream.ts';

/** For each type: walls, towers on each, and then ballistae, catapults and cauldrons. */
const RANGES: Record<CastleType, readonly [[number, number], [number, number], [number, number, number]]> = {
  A: [
    [1, 1],
    [0, 0],
    [0, 1, 2],
  ],
  B: [
    [1, 1],
    [1, 1],
    [1, 0, 1],
  ],
  C: [
    [1, 1],
    [0, 0],
    [2, 0, 1],
  ],
  D: [
    [1, 1],
    [0, 0],
    [0, 1, 2],
  ],
  E: [
    [1, 1],
    [2, 5],
    [1, 1, 2],
  ],
  F: [
    [1, 1],
    [3, 6],
    [2, 2, 5],
  ],
  G: [
    [2, 5],
    [4, 7],
    [4, 2, 6],
  ],
  H: [
    [1, 1],
    [3, 6],
    [4, 4, 8],
  ],
  I: [
    [3, 6],
    [5, 8],
    [4, 4, 8],
  ],
};

/** Defences for tests and the gallery. Rare features come up far more often than the tables would roll them. */
export function sampleDefences(stream: Stream, type: CastleType): Defences {
  const [walls, towers, [ballistae, catapults, cauldrons]] = RANGES[type];
  const moat = {
    bridge: stream.pick(['bridge', 'drawbridge'] as const),
    widthFeet: stream.int(1, 6) * 10,
    depthFeet: 10,
  };
  return {
    type,
    moat: stream.chance(type === 'C' ? 0.9 : 0.45) ? moat : null,
    wooden: type < 'E' && stream.chance(0.4),
    towers: Array.from({ length: stream.int(...walls) }, () => stream.int(...towers)),
    solid: stream.chance(0.25),
    gatehouse: stream.chance(0.5),
    tunnelLevels: 0,
    artillery: { ballistae, catapults, cauldrons },
  };
}
