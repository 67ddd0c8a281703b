import { PATH_CLASSES } from '../../campaign/vocabulary.ts';
import { TERRAINS } from '../../hex/terrain.ts';
import { capitalised } from '../../text/english.ts';
import { type Curve, curveData, lineData, moved } from '../curves.ts';
import { rounded } from '../picture.ts';
import { drawCanyon, drawWaterways } from './channels.ts';
import { drawAlliance, drawHomage, drawRealm, type Fealty } from './fealty.ts';
import { type Landscape, landscapeOf } from './landscapes.ts';
import { type Face, faceAttributes, lettered, textWidth } from './lettering.ts';
import type { Mark } from './marks.ts';
import { filled, stroked } from './palette.ts';
import type { Course } from './rivers.ts';
import { drawStretches, type Stretch } from './road-pens.ts';
import { drawScenery } from './scenery.ts';
import type { Sheet } from './sheet.ts';
import { SIGNS, type SignName } from './symbols/places.ts';

/** A sample drawn around the origin, and what it means. */
export interface Entry {
  readonly name: string;
  readonly sample: string;
}

export interface Drawn {
  readonly stretches: readonly Stretch[];
  readonly rivers: readonly Course[];
  readonly marks: readonly Mark[];
}

const FACE: Face = { size: 13.5, tone: 'ink' };
const ROW = 31;
const SAMPLE = 44;
const WAVY: Curve = [
  [-16, 2],
  [-6, -7],
  [6, 7],
  [16, -2],
];
const BOWED: Curve = [
  [-16, 4],
  [-8, -4],
  [4, -4],
  [13, 2],
];

const swatchOutline = ({ corners }: Sheet): string =>
  `${lineData(corners.map((corner) => moved([0, 0], corner, 0.425)))}z`;

function swatch(sheet: Sheet, { tint, plantings }: Landscape): string {
  const { style } = sheet;
  const shown = plantings.filter(({ share, until }) => share > 0.1 && !until).slice(0, tint === 'woodedHills' ? 2 : 1);
  const [first, second] = shown.map(({ figures }) => figures[0]!);
  const scale = Math.min(1, 23 / first!.width, 19 / first!.height);
  const scenery = drawScenery(sheet, [
    { figure: first!, foot: [0, Math.round(first!.height / 2)] },
    ...(second ? [{ figure: second, foot: [-5, 11] as const }] : []),
  ]);
  const tile = `<path d="${swatchOutline(sheet)}" ${filled(style, tint)} ${stroked(style, 'faint', 0.6)}/>`;
  return `${tile}<g transform="scale(${scale.toFixed(2)})">${scenery}</g>`;
}

function terrainEntries(sheet: Sheet): Entry[] {
  const hexes = new Map(sheet.atlas.cells.map(({ hex }) => [landscapeOf(hex), hex]));
  const order = (landscape: Landscape): number => {
    const { terrain, cover } = hexes.get(landscape)!;
    return TERRAINS.indexOf(terrain) + (cover ? 0.5 : 0);
  };
  const byName = Map.groupBy(
    [...hexes.keys()].sort((a, b) => order(a) - order(b)),
    ({ name }) => name,
  );
  return [...byName].map(([name, [landscape]]) => {
    const hex = hexes.get(landscape!)!;
    const bare = landscapeOf({ terrain: hex.terrain });
    return { name, sample: swatch(sheet, bare.name === name ? bare : landscape!) };
  });
}

function lineEntries(sheet: Sheet, { stretches, rivers, marks }: Drawn): Entry[] {
  const road = (name: string, stretch: Stretch | undefined): Entry[] => {
    const id = name.toLowerCase().replace(' ', '-');
    return stretch ? [{ name, sample: drawStretches(sheet, [{ ...stretch, data: curveData([WAVY]) }], id) }] : [];
  };
  const canyons = new Set([
    ...rivers.map(({ river }) => river.canyon ?? false),
    ...marks.flatMap(({ site }) => (site?.kind === 'crossing' ? [site.over === 'canyon'] : [])),
  ]);
  const { banks, streams } = drawWaterways(sheet.style, [{ curve: WAVY, width: 3 }]);
  return [
    ...PATH_CLASSES.flatMap((kind) =>
      road(
        capitalised(kind),
        stretches.find((each) => each.class === kind && !each.hidden),
      ),
    ),
    ...road(
      'Hidden path',
      stretches.find(({ hidden }) => hidden),
    ),
    ...(canyons.has(false) ? [{ name: 'River', sample: banks + streams }] : []),
    ...(canyons.has(true) ? [{ name: 'Canyon', sample: drawCanyon(sheet.style, [WAVY], 12) }] : []),
  ];
}

/** An entry for each thing that is on the map, and for nothing else. */
export function legendEntries(sheet: Sheet, drawn: Drawn): Entry[] {
  const used = new Set(drawn.marks.map(({ sign }) => sign));
  const signs = (Object.keys(SIGNS) as SignName[])
    .filter((name) => used.has(name))
    .map((name) => ({
      name,
      sample: sheet.stamps.centred(SIGNS[name], [0, 0], [Math.min(1, 25 / SIGNS[name].height), 0]),
    }));
  return [...lineEntries(sheet, drawn), ...signs, ...terrainEntries(sheet)];
}

export function fealtyEntries(sheet: Sheet, { shows }: Fealty): Entry[] {
  const samples = {
    Realm: drawRealm(sheet.style, swatchOutline(sheet)),
    Allies: drawAlliance(sheet.style, BOWED),
    'Vassal to liege': drawHomage(sheet.style, BOWED),
  };
  return shows.map((name) => ({ name, sample: samples[name] }));
}

/** Sets entries in as few rows as will fit, reading down each column. Returns the drawing of each, from the origin. */
export function layOutLegend(
  { style }: Sheet,
  entries: readonly Entry[],
  width: number,
): { drawings: string[]; height: number } {
  const widthsFor = (rows: number): number[] =>
    [...Map.groupBy(entries, (_, i) => Math.floor(i / rows)).values()].map(
      (column) => SAMPLE + Math.max(...column.map(({ name }) => textWidth(name, FACE))) + 10,
    );
  const spareWith = (rows: number): number => widthsFor(rows).reduce((left, each) => left - each, width);
  let rows = 1;
  while (rows < entries.length && spareWith(rows) < 0) rows++;
  const widths = widthsFor(rows);
  const gap = Math.min(spareWith(rows) / widths.length, 40);
  const indent = (spareWith(rows) - gap * (widths.length - 1)) / 2;
  const drawings = entries.map(({ name, sample }, i) => {
    const x = widths.slice(0, Math.floor(i / rows)).reduce((sum, each) => sum + each + gap, indent + SAMPLE / 2);
    const caption = lettered(name, SAMPLE / 2, 4, `${faceAttributes(style, FACE)} text-anchor="start"`);
    return `<g transform="translate(${rounded(x)} ${((i % rows) + 0.5) * ROW})">${sample}${caption}</g>`;
  });
  return { drawings, height: rows * ROW };
}
