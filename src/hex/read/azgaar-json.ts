import * as z from 'zod';
import { InputError } from '../../input/error.ts';
import { groundWords, HEIGHTS } from './azgaar-ground.ts';
import type { World, WorldLine, WorldPlace, WorldPoint } from './world.ts';

const Point = z.tuple([z.number(), z.number()], z.unknown()).transform(([x, y]): WorldPoint => [x, y]);
const Name = z.string().optional().catch(undefined);
/** Older versions write their numeric settings as text. */
const Setting = z.coerce.number().positive().optional().catch(undefined);

/** Azgaar's lists hold placeholders and removed entries, which keep their positions here as gaps. */
function listOf<T extends z.ZodType>(entry: T): z.ZodCatch<z.ZodArray<z.ZodCatch<z.ZodOptional<T>>>> {
  return z.array(entry.optional().catch(undefined)).catch([]);
}

const placed = { x: z.number(), y: z.number(), cell: z.int(), removed: z.literal(false).optional() };
const Pack = z.object({
  cells: z
    .array(
      z.object({
        p: Point,
        v: z.array(z.int()),
        c: z.array(z.int()).default([]),
        h: z.number(),
        f: z.int().default(0),
        biome: z.int(),
        road: z.number().default(0),
      }),
    )
    .min(1),
  vertices: z.array(z.object({ p: Point })),
  features: listOf(z.object({ type: z.string() })),
  biomes: listOf(z.object({ name: z.string() })),
  burgs: listOf(z.object({ ...placed, name: Name, population: z.coerce.number() })),
  markers: listOf(z.object({ ...placed, i: z.int(), type: z.string() })),
  rivers: listOf(z.object({ name: Name, cells: z.array(z.int()) })),
  routes: listOf(z.object({ name: Name, group: z.string(), points: z.array(Point) })),
});
type Pack = z.infer<typeof Pack>;

const Export = z.object({
  info: z.object({ mapName: Name }),
  settings: z
    .object({ distanceUnit: Name, distanceScale: Setting, populationRate: Setting, urbanization: Setting })
    .optional(),
  biomesData: z.object({ name: z.array(z.string()) }).optional(),
  notes: listOf(z.object({ id: z.string(), name: Name })),
  pack: z.unknown().optional(),
  cells: z.unknown().optional(),
});

const MILES_IN = new Map([
  ['mi', 1],
  ['km', 0.6214],
  ['lg', 3],
  ['vr', 0.6629],
  ['nmi', 1.151],
  ['nlg', 3.452],
]);
/** The fewest people for each size of settlement. */
const SIZES = [
  [10_000, 'city'],
  [1500, 'town'],
  [400, 'village'],
  [100, 'hamlet'],
  [0, 'thorp'],
] as const;
const MARKERS = new Map([
  ['ruins', 'ruin'],
  ['caves', 'cave'],
  ['mines', 'cave'],
  ['dungeons', 'dungeon'],
  ['necropolises', 'dungeon'],
  ['inns', 'inn'],
  ['lighthouses', 'tower'],
]);
/** What older versions add to a cell's `road` for each main road; a trail adds 1. */
const MAIN_ROAD = 5;

const present = <T>(list: readonly (T | undefined)[]): T[] => list.filter((entry) => entry !== undefined);

/** Older versions only mark the cells that roads pass through, so join those cells into trees. */
function markedRoads({ cells }: Pack): WorldLine[] {
  const hasRoad = (id: number): boolean => (cells[id]?.road ?? 0) > 0 && cells[id]!.h >= HEIGHTS.land;
  const parents = new Map<number, number | undefined>();
  for (const root of cells.keys()) {
    if (!hasRoad(root) || parents.has(root)) continue;
    parents.set(root, undefined);
    const queue = [root];
    for (const id of queue) {
      for (const next of cells[id]!.c) {
        if (!hasRoad(next) || parents.has(next)) continue;
        parents.set(next, id);
        queue.push(next);
      }
    }
  }
  const joined = new Set<number>();
  return [...parents.keys()].reverse().flatMap((tip) => {
    const chain = [tip];
    for (let id = tip, parent; !joined.has(id) && (parent = parents.get(id)) !== undefined; id = parent) {
      joined.add(id);
      chain.push(parent);
    }
    const main = chain.filter((id) => cells[id]!.road >= MAIN_ROAD).length * 2 > chain.length;
    return chain.length < 2 ? [] : [{ word: main ? 'road' : 'trail', points: chain.map((id) => cells[id]!.p) }];
  });
}

function linesOf(pack: Pack): WorldLine[] {
  const rivers = present(pack.rivers).map(({ name, cells }): WorldLine => ({
    word: 'river',
    name,
    points: present(cells.map((id) => pack.cells[id]?.p)),
  }));
  const routes = present(pack.routes)
    .filter(({ group }) => group !== 'searoutes')
    .map(({ name, group, points }): WorldLine => ({ word: group === 'trails' ? 'trail' : 'road', name, points }));
  return [...rivers, ...routes, ...markedRoads(pack)];
}

export function worldOfJson(json: unknown): World {
  const file = Export.safeParse(json).data;
  const pack = Pack.safeParse(file?.pack ?? file?.cells).data;
  if (!file || !pack || pack.cells.some(({ v }) => v.some((id) => !pack.vertices[id]))) {
    throw new InputError("This export from Azgaar's Fantasy Map Generator has no usable cells. Export the Full JSON.");
  }
  const biomes =
    file.biomesData?.name ?? (pack.biomes.length > 0 ? pack.biomes.map((one) => one?.name ?? '') : undefined);
  const cells = pack.cells.map(({ v, h, f, biome }) => ({
    outline: v.map((id) => pack.vertices[id]!.p),
    words: h >= HEIGHTS.land ? groundWords(h, biome, biomes) : pack.features[f]?.type === 'lake' ? 'lake' : 'ocean',
    isWater: h < HEIGHTS.land,
  }));
  const groundAt = (id: number): string => (cells[id]?.isWater === false ? cells[id].words : 'plains');
  const { distanceUnit = '', distanceScale, populationRate = 1000, urbanization = 1 } = file.settings ?? {};
  const burgs = present(pack.burgs).map(({ x, y, cell, name, population: points }): WorldPlace => {
    const population = Math.min(1e9, Math.max(1, Math.round(points * populationRate * urbanization)));
    return {
      at: [x, y],
      ground: groundAt(cell),
      words: SIZES.find(([least]) => population >= least)![1],
      name,
      population,
    };
  });
  const names = new Map(present(file.notes).map(({ id, name }) => [id, name]));
  const markers = present(pack.markers).flatMap(({ x, y, cell, i, type }): WorldPlace[] => {
    const words = MARKERS.get(type);
    return words ? [{ at: [x, y], ground: groundAt(cell), words, name: names.get(`marker${i}`) }] : [];
  });
  const miles = MILES_IN.get(distanceUnit);
  return {
    name: file.info.mapName,
    milesPerUnit: miles && distanceScale && miles * distanceScale,
    cells,
    places: [...burgs, ...markers],
    lines: linesOf(pack),
    warnings: [],
  };
}
