import type { Castle } from '../../campaign/entities/castle.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import type { Point } from '../../plan/point.ts';
import {
  across,
  between,
  boxAt,
  cheapest,
  type Curve,
  curveData,
  distance,
  heading,
  headingAt,
  lineData,
  loopData,
  moved,
  sampled,
} from '../curves.ts';
import { ringsAround, wobbled } from './outlines.ts';
import { colourOf, stroked, type Style } from './palette.ts';
import { middleOf, type Sheet, sideMiddle } from './sheet.ts';

/** Heraldic colours that stand apart from the terrain, the highways and each other. */
const TINCTURES = ['#7a2a96', '#1f47b5', '#c2247c', '#00796b', '#d25f00', '#3a3a48'];
/** A castle holds the land within this many hexes, unless another is nearer. */
const DEMESNE_HEXES = 2;

export interface Fealty {
  readonly drawing: string;
  /** Which of the legend's entries it needs. */
  readonly shows: readonly ('Realm' | 'Vassal to liege' | 'Allies')[];
}

const tincture = (style: Style, index: number): string =>
  style === 'ink' ? colourOf(style, 'ink') : TINCTURES[index % TINCTURES.length]!;

function overlordOf(castles: ReadonlyMap<string, Castle>, castle: Castle): Castle {
  const chain = new Set([castle]);
  for (const vassal of chain) {
    const liege = vassal.liege ? castles.get(vassal.liege) : undefined;
    if (liege) chain.add(liege);
  }
  return [...chain].at(-1)!;
}

/** Spreads out from every seat at once, so that each hex falls to the nearest. */
function shareLand(seats: ReadonlyMap<Cell, Castle>): Map<Cell, Castle> {
  const held = new Map(seats);
  let frontier = [...seats.keys()];
  for (let step = 0; step < DEMESNE_HEXES; step++) {
    frontier = frontier.flatMap((cell) =>
      cell.neighbours.filter((next): next is Cell => {
        if (!next || !isLand(next) || held.has(next)) return false;
        held.set(next, held.get(cell)!);
        return true;
      }),
    );
  }
  return held;
}

/** Gives each realm the next colour in turn that none of its neighbours has. */
function colourRealms(
  realms: ReadonlyMap<Castle, readonly Cell[]>,
  held: ReadonlyMap<Cell, Castle>,
): Map<Castle, number> {
  const colours = new Map<Castle | undefined, number>();
  for (const [realm, cells] of realms) {
    const near = new Set(
      cells.flatMap(({ neighbours }) => neighbours.map((next) => colours.get(next && held.get(next)))),
    );
    const turns = TINCTURES.map((_, i) => (colours.size + i) % TINCTURES.length);
    colours.set(realm, turns.find((turn) => !near.has(turn)) ?? turns[0]!);
  }
  return colours as Map<Castle, number>;
}

/** An arc between two castles that stops short of both their marks, and that names will keep off. */
function arcBetween({ print, lines }: Sheet, from: Point, to: Point): Curve {
  const handle = moved(between(from, to, 0.5), across(heading(from, to)), -40);
  const shortOf = (seat: Point): Point => {
    const stops = [16, 20, 24, 28, 32, 36].map((gap) =>
      moved(seat, heading(seat, handle), Math.min(gap, distance(seat, handle) * 0.8)),
    );
    return cheapest(stops, (stop) => print.overlap(boxAt(stop, 8)))!;
  };
  const [start, end] = [shortOf(from), shortOf(to)];
  const arc: Curve = [start, between(start, handle, 2 / 3), between(end, handle, 2 / 3), end];
  lines.takeLine(sampled([arc], 8), 12);
  return arc;
}

export function drawRealm(style: Style, data: string, colour = 0): string {
  const paint = tincture(style, colour);
  if (style === 'ink')
    return `<path d="${data}" stroke="${paint}" stroke-width="6" stroke-dasharray=".8 2.6" stroke-linecap="butt"/>`;
  return `<path d="${data}" fill="${paint}" fill-opacity=".12" stroke="${paint}" stroke-opacity=".7" stroke-width="2.4"/>`;
}

/** An arrow from a vassal to its liege. In ink a plain shaft would pass for a river, so it is a file of chevrons. */
export function drawHomage(style: Style, curve: Curve, colour = 0): string {
  const dart = (tip: Point, along: Point, size: number): string => {
    const barb = (hand: number): Point => moved(moved(tip, along, -size), across(along), hand * size * 0.45);
    return `${lineData([tip, barb(1), moved(tip, along, -size * 0.7), barb(-1)])}z`;
  };
  const along = heading(curve[2], curve[3]);
  const line = sampled([curve], 7);
  const chevrons = style === 'ink' ? line.slice(1, -1).map((at, i) => dart(at, headingAt(line, i + 1), 6.5)) : [];
  const [shaft, darts] = [curveData([curve]), dart(moved(curve[3], along, 4), along, 12) + chevrons.join('')];
  const paint = tincture(style, colour);
  return [
    `<path d="${shaft}${darts}" ${stroked(style, 'panel', 6)}/>`,
    style === 'ink' ? '' : `<path d="${shaft}" stroke="${paint}" stroke-width="3"/>`,
    `<path d="${darts}" fill="${paint}"/>`,
  ].join('');
}

export function drawAlliance(style: Style, curve: Curve): string {
  const data = curveData([curve]);
  return `<path d="${data}" ${stroked(style, 'panel', 6)}/><path d="${data}" ${stroked(style, 'ink', 3.6)} stroke-dasharray="4 3" stroke-linecap="butt"/>`;
}

/** A realm is a lord's castle and all that owe it fealty, however many steps away. */
export function drawFealty(sheet: Sheet, lookup: Lookup): Fealty {
  const { style, atlas } = sheet;
  const castles = new Map(lookup.all('castle').map((castle) => [castle.id, castle]));
  const seatOf = (id: string | null): Cell | undefined => atlas.byNumber.get(castles.get(id ?? '')?.hex ?? '');
  const lords = [...castles.values()].filter(({ id, inhabitants }) => inhabitants === 'character' && seatOf(id));
  const held = shareLand(new Map(lords.map((lord) => [seatOf(lord.id)!, overlordOf(castles, lord)])));
  const realms = Map.groupBy(held.keys(), (cell) => held.get(cell)!);
  const colours = colourRealms(realms, held);

  const lands = [...realms].map(([realm, cells]) => {
    // A border is drawn a little inside its realm, so that two realms side by side each keep their own.
    const rings = ringsAround(cells).map((ring) =>
      ring.map(({ cell, side }) => wobbled(between(sideMiddle(sheet, cell, side), middleOf(cell), 0.1), 2, 75)),
    );
    return drawRealm(style, rings.map(loopData).join(''), colours.get(realm));
  });
  const tie = (from: string, to: string | null): Curve[] => {
    const [start, end] = [seatOf(from), seatOf(to)];
    return start && end && start !== end ? [arcBetween(sheet, middleOf(start), middleOf(end))] : [];
  };
  const homages = lords.flatMap((lord) =>
    tie(lord.id, lord.liege).map((curve) => drawHomage(style, curve, colours.get(overlordOf(castles, lord)))),
  );
  const alliances = lords.flatMap(({ id, allies }) =>
    allies.flatMap((ally) => (id < ally ? tie(id, ally) : [])).map((curve) => drawAlliance(style, curve)),
  );
  const parts = [
    ['Realm', lands],
    ['Allies', alliances],
    ['Vassal to liege', homages],
  ] as const;
  return {
    drawing: parts.flatMap(([, drawn]) => drawn).join(''),
    shows: parts.flatMap(([name, drawn]) => (drawn.length > 0 ? [name] : [])),
  };
}
