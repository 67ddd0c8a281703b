import { isLand, type Cell } from '../../hex/atlas.ts';
import type { MapLine } from '../../hex/model.ts';
import type { Cover, Terrain } from '../../hex/terrain.ts';
import type { Climate } from './climate.ts';
import type { Elevation } from './elevation.ts';
import { fieldOf, levelFor, noiseOf, stepsFrom, type Field, type Survey } from './survey.ts';

/** The warmth below which each holds, and above which there is jungle. */
const WARMTH = { ice: 0.08, tundra: 0.19, peaks: 0.4, conifer: 0.41, noDesert: 0.42, jungle: 0.74 };
/** Open land this dry, as a share of the lowland beyond its deserts, is scrub. */
const SCRUB = 0.14;

/** How much water each cell has for its plants, and how badly it drains. */
function soilOf(
  survey: Survey,
  { relief }: Elevation,
  { rain }: Climate,
  rivers: readonly MapLine[],
): { damp: Field; sodden: Field } {
  const { atlas, grain, breadth, country } = survey;
  const dice = survey.stream('soil');
  const banks = rivers.flatMap(({ hexes }) => hexes.map((number) => atlas.byNumber.get(number)!));
  const reach = Math.ceil(2 * grain);
  const fromRiver = stepsFrom(survey, banks, reach);
  const fromShore = stepsFrom(
    survey,
    atlas.cells.filter((cell) => !isLand(cell)),
    reach + 1,
  );
  const [woods, provinces] = [
    noiseOf(dice, 7 * grain + breadth / 10, breadth > 40 ? 3 : 2),
    noiseOf(dice, Math.max(24 * grain, breadth / 3)),
  ];
  const fens = noiseOf(dice, (7 + breadth / 12) * grain, 2);
  const byRiver = (index: number): number => 1 - fromRiver[index]! / reach;
  const byShore = (index: number): number => 1 - (fromShore[index]! - 1) / reach;
  // In a desert, only the banks of its waters are green.
  const oasis = country === 'desert' ? 0.55 : 0.04;
  const damp = fieldOf(survey, ({ index, x, y }) => {
    const watered = Math.max(byRiver(index), byShore(index)) ** 2;
    return (
      0.8 * rain[index]! +
      0.3 * Math.min(0.4, relief[index]!) +
      0.24 * woods(x, y) +
      0.13 * provinces(x, y) +
      oasis * watered
    );
  });
  const sodden = fieldOf(
    survey,
    ({ index, x, y }) =>
      0.3 * byRiver(index) + 0.3 * byShore(index) + 0.5 * rain[index]! - 1.5 * relief[index]! + 0.45 * fens(x, y),
  );
  return { damp, sodden };
}

/** Turns the open land to marsh, forest, jungle, desert or tundra, and clothes the heights. */
export function plant(survey: Survey, elevation: Elevation, climate: Climate, rivers: readonly MapLine[]): void {
  const { atlas, wanted } = survey;
  const dice = survey.stream('plants');
  const { damp, sodden } = soilOf(survey, elevation, climate, rivers);
  const land = atlas.cells.filter(isLand);
  const lowland = land.filter(({ hex }) => hex.terrain === 'plains');
  const marshy = levelFor(sodden, lowland, wanted.marsh);
  const wooded = levelFor(damp, lowland, wanted.woods + wanted.marsh / 2);
  const grassy = levelFor(damp, lowland, 1 - wanted.desert - SCRUB);
  const watered = levelFor(damp, lowland, 1 - wanted.desert);
  const peaks = land.filter(({ hex }) => hex.terrain === 'mountains');
  const summit = levelFor(elevation.relief, peaks, 0.25);

  const groundOf = ({ index, hex }: Cell): [Terrain, (Cover | false)?] => {
    const [wet, warmth] = [damp[index]!, climate.warmth[index]!];
    const trees = wet >= wooded && warmth >= WARMTH.tundra && (warmth < WARMTH.conifer ? 'conifer' : 'broadleaf');
    if (hex.terrain === 'mountains') {
      if (elevation.relief[index]! < summit) return ['mountains', warmth < WARMTH.ice ? 'snow' : trees];
      if (dice.chance(survey.country === 'islands' ? 0.2 : 0.015)) return ['mountains', 'volcano'];
      return ['mountains', warmth < WARMTH.peaks && 'snow'];
    }
    if (hex.terrain === 'hills') return ['hills', warmth < WARMTH.ice ? 'snow' : wet < watered ? 'rock' : trees];
    if (warmth < WARMTH.tundra) return ['tundra', warmth < WARMTH.ice && 'snow'];
    if (sodden[index]! >= marshy) return ['swamp'];
    if (trees) return warmth > WARMTH.jungle && survey.country !== 'desert' ? ['jungle'] : ['forest', trees];
    if (wet < watered && warmth >= WARMTH.noDesert) return ['desert', elevation.relief[index]! > 0.12 && 'rock'];
    return ['plains', wet < grassy && 'scrub'];
  };
  for (const cell of land) {
    const [terrain, cover] = groundOf(cell);
    cell.hex.terrain = terrain;
    if (cover) cell.hex.cover = cover;
  }
}
