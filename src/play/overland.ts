import { sitesIn } from '../book/hexes.ts';
import { daysPhrase } from '../book/places.ts';
import type { Encounters } from '../campaign/entities/cast.ts';
import type { Path } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, directionName, hexesApart, isLand, turned } from '../hex/atlas.ts';
import type { Direction } from '../hex/model.ts';
import { sideTowards } from '../hex/sides.ts';
import { encounterSlot } from '../region/wayfaring.ts';
import { Orders } from '../tables/orders.ts';
import { counted } from '../text/english.ts';
import { Travel } from '../travel/route.ts';
import { regionRule } from '../wilderness/rules.ts';
import { visit } from './fog.ts';
import { findHoards, leaveWanderers, meet } from './meetings.ts';
import type { Turn } from './turn.ts';
import { rollHex, wasVisited } from './unrolled.ts';

const STRAYING = Orders.of('Straying', ['left', 'right']);

/** The paths that leave a hex for other land, by side. */
export function pathsFrom(lookup: Lookup, cell: Cell): [Direction, Path][] {
  const { byNumber } = lookup.atlas;
  return lookup.all('path').flatMap((path) =>
    path.hexes.flatMap((hex, i) => {
      if (hex !== cell.number) return [];
      const near = [path.hexes[i - 1], path.hexes[i + 1]].flatMap((next) => byNumber.get(next ?? '') ?? []);
      const open = path.end === 'open' && i === path.hexes.length - 1 ? [path.beyond!] : [];
      return [...near.map((next) => sideTowards(cell, next)), ...open].map((side): [Direction, Path] => [side, path]);
    }),
  );
}

export function arriveIn(turn: Turn, cell: Cell): void {
  leaveWanderers(turn);
  turn.game.hex = cell.number;
  if (!wasVisited(cell))
    for (const { name, look } of sitesIn(turn.draft, cell.number))
      turn.tell({ strong: `${name}.` }, ' ', ...turn.voice.line(look));
  visit(turn, cell);
}

function tableFor(turn: Turn, cell: Cell): Encounters | undefined {
  const { draft, session, roller } = turn;
  const tables = draft.children(draft.campaign.root, 'encounters');
  const away = ({ around }: Encounters): number => {
    const place = around === undefined ? undefined : draft.get(around);
    return place?.kind === 'settlement' && place.hex ? hexesApart(cell, session.cell(place.hex)) : Infinity;
  };
  const [local] = tables
    .filter((table) => away(table) <= regionRule(roller, 'A local table reaches'))
    .sort((a, b) => away(a) - away(b));
  if (local && turn.check('Local encounter', turn.rule('Chance of using a local encounter table'))) return local;
  const slot = encounterSlot(session.land, cell);
  return tables.find((table) => table.slot === slot);
}

const chancesIn = ({ session }: Turn, { hex }: Cell): { encounter: number; lost: number } =>
  session.region!.travel.find(({ terrain }) => terrain === hex.terrain) ?? { encounter: 0, lost: 0 };

/** Sums of sixths and thirds of a day must not creep past a whole one. */
const daysBegun = (days: number): number => Math.ceil(days - 1e-6);

/** Time passes in a hex, with an encounter check for each day that begins. */
function spendDays(turn: Turn, cell: Cell, days: number): void {
  const { game } = turn;
  const checks = daysBegun(game.days + days) - daysBegun(game.days);
  game.days += days;
  const met = Array.from({ length: checks }).some(() => turn.check('Encounter', chancesIn(turn, cell).encounter));
  const table = met && tableFor(turn, cell);
  if (table) meet(turn, table);
}

/** Away from paths and rivers the party may stray: on leaving a path, and in the first half of each day. */
function strayed(turn: Turn, from: Cell, side: Direction): Direction {
  const { draft, game, session, roller } = turn;
  const to = from.neighbours[side]!;
  const { network, waters } = session.land;
  const started = !network.has(from) && (game.days + 1e-6) % 1 >= 0.5;
  if (started || (waters.at.has(from) && waters.at.get(from) === waters.at.get(to))) return side;
  if (!turn.check('Getting lost', chancesIn(turn, to).lost)) return side;
  const actual = turned(side, STRAYING.roll(roller, 'lost')[0] === 'left' ? -1 : 1);
  const next = from.neighbours[actual];
  if (!next || !isLand(next)) return side;
  turn.tell({ strong: 'Lost:' }, ` the party meant to go ${directionName(draft.campaign.grid, side)}, and strays.`);
  return actual;
}

export function travel(turn: Turn, from: Cell, meant: Direction): string {
  const { draft, game, session } = turn;
  const pathOn = (side: Direction): Path | undefined =>
    pathsFrom(draft, from).find(([each, { hidden }]) => each === side && !hidden)?.[1];
  const side = pathOn(meant) ? meant : strayed(turn, from, meant);
  const [to, path] = [from.neighbours[side]!, pathOn(side)];
  const opens = path?.end === 'open' && path.hexes.at(-1) === from.number && path.beyond === side;
  if (game.unrolled) rollHex(turn, to, opens ? path : undefined);

  const behind = game.cameFrom === undefined ? undefined : session.cell(game.cameFrom);
  const { days, crossings, fords, obstacles } = new Travel(draft, session.region!).step(from, to, behind);
  game.cameFrom = from.number;
  for (const { name, delayDays } of crossings)
    turn.tell(`Crossed at ${name}${delayDays > 0 ? `, which took ${daysPhrase(delayDays)}` : ''}.`);
  if (fords.length > 0) turn.tell(`Fording the river took ${daysPhrase(session.region!.fordDays)}.`);
  arriveIn(turn, to);
  for (const { id, name, tollSp } of obstacles) {
    const beaten = draft.children(id, 'monsters').some(({ played }) => played === 'won');
    if (tollSp === 0 || beaten) continue;
    game.tollsSp += tollSp * draft.settings.party;
    turn.tell(`The toll at ${name} is ${tollSp} sp a head, for ${counted(draft.settings.party, 'traveller')}.`);
  }
  spendDays(turn, to, days);
  return `Went ${directionName(draft.campaign.grid, side)} ${path ? `by the ${path.class}` : 'across country'} to ${to.number}, in ${daysPhrase(days)}`;
}

export function searchHex(turn: Turn, cell: Cell): string {
  const { draft } = turn;
  const found = turn.check('Hidden trails', turn.rule('Chance of finding a hidden trail'));
  const trails = found ? pathsFrom(draft, cell).filter(([, { hidden }]) => hidden) : [];
  for (const [side, path] of trails) {
    delete path.hidden;
    turn.tell({ strong: 'A hidden trail' }, ` leads ${directionName(draft.campaign.grid, side)}.`);
  }
  if (!findHoards(turn) && trails.length === 0) turn.tell('Nothing is found.');
  spendDays(turn, cell, turn.rule('Quarter days to search a hex') / 4);
  return `Searched ${cell.number}`;
}

export function camp(turn: Turn, cell: Cell): string {
  leaveWanderers(turn);
  const { days } = turn.game;
  spendDays(turn, cell, Math.floor(days + 1e-6) + 1 - days);
  return `Rested in ${cell.number} until morning`;
}
