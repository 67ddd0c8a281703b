import type { Castle } from '../../campaign/entities/castle.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import type { Point } from '../../plan/point.ts';
import { across, between, type Curve, curveData, distance, heading, lineData, loopData, moved } from './curves.ts';
import { ringsAround, wobbled } from './outlines.ts';
import { colourOf, stroked, type Style } from './palette.ts';
import { middleOf, type Sheet, sideMiddle } from './sheet.ts';

/** Heraldic colours that stand apart from the terrain and from each other. */
const TINCTURES = ['#b3202c', '#2446a8', '#7a2a96', '#d26a00', '#00796b', '#c2307f', '#4a4a52'];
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

/** An arc between two castles that stops short of both their marks. */
function arcBetween(from: Point, to: Point): Curve {
  const handle = moved(between(from, to, 0.5), across(heading(from, to)), -Math.min(distance(from, to) * 0.3, 36));
  const [start, end] = [moved(from, heading(from, handle), 13), moved(to, heading(to, handle), 20)];
  return [start, between(start, handle, 2 / 3), between(end, handle, 2 / 3), end];
}

export function drawRealm(style: Style, data: string, colour = 0): string {
  const paint = tincture(style, colour);
  if (style === 'ink') return `<path d="${data}" stroke="${paint}" stroke-width="1.6" stroke-dasharray="10 4 .1 4"/>`;
  return `<path d="${data}" fill="${paint}" fill-opacity=".15" stroke="${paint}" stroke-opacity=".7" stroke-width="2.4"/>`;
}

/** An arrow from a vassal to its liege. */
export function drawHomage(style: Style, curve: Curve, colour = 0): string {
  const [tip, along] = [curve[3], heading(curve[2], curve[3])];
  const barb = (hand: number): Point => moved(moved(tip, along, -8), across(along), hand * 5);
  const [shaft, head] = [
    curveData([curve]),
    `${lineData([moved(tip, along, 4), barb(1), moved(tip, along, -5), barb(-1)])}z`,
  ];
  const paint = tincture(style, colour);
  return [
    `<path d="${shaft}${head}" ${stroked(style, 'panel', 6)}/>`,
    `<path d="${shaft}" stroke="${paint}" stroke-width="3"/><path d="${head}" fill="${paint}"/>`,
  ].join('');
}

export function drawAlliance(style: Style, curve: Curve): string {
  const data = curveData([curve]);
  return `<path d="${data}" ${stroked(style, 'panel', 6)}/><path d="${data}" ${stroked(style, 'slate', 3)} stroke-dasharray="6 3.5" stroke-linecap="butt"/>`;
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
    return start && end && start !== end ? [arcBetween(middleOf(start), middleOf(end))] : [];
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
