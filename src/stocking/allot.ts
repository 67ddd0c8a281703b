import type { Making } from '../campaign/draft.ts';
import { CONTENTS, type Contents } from '../campaign/vocabulary.ts';
import { Orders } from '../tables/orders.ts';
import type { Result } from '../tables/result.ts';
import type { Roller } from '../tables/roller.ts';
import { type Part, stockingRule } from './budget.ts';
import { apportion, sharesOf } from './quotas.ts';

export const AREA_CONTENTS = Orders.of('Area Contents', CONTENTS);
export const ROOM_HOLDS = Orders.of('Room Holds', ['creature', 'enigma', 'distractor', 'hazard', 'empty']);
const AS_CONTENTS = {
  creature: 'monster',
  enigma: 'special',
  distractor: 'empty',
  hazard: 'trap',
  empty: 'empty',
} as const;

/** The order in which `thirds` breaks ties between hoards. */
const HOARD_ORDER: readonly Contents[] = ['monster', 'trap', 'empty', 'special'];

/** What the referee has placed by hand in one area. */
export interface Fixed {
  readonly contents?: Contents | undefined;
  readonly treasureGp?: number | undefined;
  readonly greatHoard?: boolean | undefined;
}

export interface Allotment {
  contents: Contents;
  treasureGp: number;
  /** The level of party that the area is stocked for. */
  readonly level: number;
  /** The room chart found it empty, with nothing even to look at. */
  bare: boolean;
}

interface Slot extends Allotment {
  readonly fixed: Fixed;
  hoard: boolean;
}

export const hasTreasure = (roller: Roller, row: Result): boolean =>
  roller.total('treasureGp', 'd6') <= row.amount('Treasure');

/** Decides each area's kind of contents and its share of the treasure. `fixed` has every area, nearest the entrance first. */
export function allot(dungeon: Making, parts: readonly Part[], fixed: readonly Fixed[]): Allotment[] {
  const { stocking } = dungeon.draft.settings;
  let start = 0;
  return parts.flatMap(({ areas, level, budgetGp }) => {
    const slots = fixed.slice(start, (start += areas)).map((placed): Slot => ({
      contents: placed.contents ?? 'empty',
      treasureGp: 0,
      level,
      bare: false,
      fixed: placed,
      hoard: false,
    }));
    if (stocking === 'dice' || stocking === 'rooms') rollEach(dungeon, slots, stocking);
    else dealOut(dungeon, slots, stocking);
    shareOut(dungeon, slots, budgetGp);
    return slots;
  });
}

function rollEach(dungeon: Making, slots: Slot[], method: 'dice' | 'rooms'): void {
  for (const slot of slots) {
    let row = slot.fixed.contents && AREA_CONTENTS.rowFor(dungeon, 'treasureGp', slot.contents);
    if (!slot.fixed.contents && method === 'dice') [slot.contents, row] = AREA_CONTENTS.roll(dungeon, 'contents');
    else if (!slot.fixed.contents) {
      const [holds, rolled] = ROOM_HOLDS.roll(dungeon, 'contents');
      [slot.contents, slot.bare, row] = [AS_CONTENTS[holds], holds === 'empty', rolled];
    }
    slot.hoard = row !== undefined && hasTreasure(dungeon, row);
  }
  const deepest = slots.findLast((slot) => !slot.fixed.contents);
  if (deepest && !slots.some((slot) => slot.contents === 'monster')) {
    AREA_CONTENTS.take(dungeon, 'contents', 'forced', (deepest.contents = 'monster'));
  }
}

function dealOut(dungeon: Making, slots: Slot[], method: 'thirds' | 'averages'): void {
  const quotas = apportion(
    slots.length,
    CONTENTS.map((kind) => AREA_CONTENTS.waysOf(dungeon, kind)),
  );
  if (quotas[0] === 0) {
    quotas[quotas.indexOf(Math.max(...quotas))]!--;
    quotas[0] = 1;
  }

  // What the referee placed counts against the quotas, and any excess comes out of the other kinds.
  const free = slots.filter((slot) => !slot.fixed.contents);
  const owed = CONTENTS.map((kind, i) =>
    Math.max(0, quotas[i]! - slots.filter((slot) => slot.fixed.contents === kind).length),
  );
  const hand = dungeon.stream.shuffled(
    apportion(free.length, owed).flatMap((count, i) => Array.from({ length: count }, () => CONTENTS[i]!)),
  );
  // The way in is quiet if it can be, and the last monster waits at the far end.
  const move = (kind: Contents, to: number): void => {
    const from = hand.indexOf(kind);
    if (from >= 0) [hand[from], hand[to]] = [hand[to]!, kind];
  };
  move('empty', 0);
  move('monster', hand.length - 1);
  free.forEach((slot, i) => (slot.contents = hand[i]!));

  const groups = HOARD_ORDER.map((kind) => slots.filter((slot) => slot.contents === kind));
  const figures = (column: string): number[] =>
    HOARD_ORDER.map((kind) => AREA_CONTENTS.rowFor(dungeon, 'treasureGp', kind)?.amount(column) ?? 0);
  const sizes = groups.map((group) => group.length);
  const hoards =
    method === 'thirds'
      ? apportion(
          Math.max(1, Math.round(slots.length / stockingRule(dungeon, 'Areas for each hoard'))),
          figures('Share'),
          sizes,
        )
      : figures('Treasure').map((inSix, i) => Math.round((sizes[i]! * inSix) / 6));
  groups.forEach((group, i) => {
    const first = (slot: Slot): number =>
      slot.fixed.greatHoard ? 2 : slot.contents === 'monster' && slot === group.at(-1) ? 1 : 0;
    for (const slot of dungeon.stream
      .shuffled(group)
      .sort((a, b) => first(b) - first(a))
      .slice(0, hoards[i]))
      slot.hoard = true;
  });
  // A great hoard placed where its kind had no quota takes the place of another.
  const displaced = slots.some((slot) => slot.fixed.greatHoard && !slot.hoard) && slots.find((slot) => slot.hoard);
  if (displaced) displaced.hoard = false;
}

/** The deeper the hoard, the larger its share. */
function shareOut(dungeon: Making, all: Slot[], budgetGp: number): void {
  const slots = all.filter(({ fixed }) => fixed.treasureGp === undefined);
  const leftGp = all.reduce((left, slot) => left - (slot.treasureGp = slot.fixed.treasureGp ?? 0), budgetGp);
  if (slots.length === 0 || leftGp <= 0) return;
  const holders = [
    ...slots.filter((slot) => slot.fixed.greatHoard),
    ...slots.filter((slot) => slot.hoard && !slot.fixed.greatHoard).reverse(),
  ];
  if (holders.length === 0) holders.push(slots.findLast((slot) => slot.contents === 'monster') ?? slots.at(-1)!);
  sharesOf(leftGp, holders.length, stockingRule(dungeon, 'Least share in gp')).forEach(
    (share, i) => (holders[i]!.treasureGp = share),
  );
}
