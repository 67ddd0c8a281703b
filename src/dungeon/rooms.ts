import type { Making } from '../campaign/draft.ts';
import type { Wanted } from '../plan/furnish.ts';
import type { Result, Variables } from '../tables/result.ts';
import type { Deck } from '../tables/roller.ts';
import type { Text } from '../text/spans.ts';
import type { Dealer } from '../theme/dealer.ts';
import { readProp } from '../theme/props.ts';

export const dungeonRule = (making: Making, name: string): number => making.rule('Dungeon Rules', name);

/** What is known of an area before it is keyed. A map on paper has no sizes. */
export interface Chamber {
  readonly squares?: number;
  readonly natural?: boolean | undefined;
}

const MOST_CATEGORIES = 6;

/** The table of functions for a row of Room Category. */
export const roomsTable = (category: Result): string => `${category.plain()} Rooms`;

/** What an area is for: from the theme while it has rooms that fit, and then from the room chart. */
export function rollFunction(
  area: Making,
  dealer: Dealer,
  { squares, natural }: Chamber,
  boss: boolean,
  variables: Variables,
): Result {
  const small = squares === undefined || squares <= dungeonRule(area, 'A small room is at most');
  const large = squares === undefined || squares >= dungeonRule(area, 'A large room is at least');
  const fits = (row: Result): boolean => {
    const size = row.cell('Size').toLowerCase();
    return size === 'boss' ? boss : size === 'small' ? small : size !== 'large' || large;
  };
  const { theme } = dealer;
  const own = natural
    ? (theme.own('Caves') ?? (theme.layout === 'caves' ? theme.own('Rooms') : undefined))
    : theme.own('Rooms');
  const fresh = (table: string, where: (row: Result) => boolean): Result | undefined =>
    dealer.fresh(area, 'name', table, { where, variables });
  const from = (table: string | undefined): Result | undefined =>
    table === undefined
      ? undefined
      : ((boss ? fresh(table, (row) => /^boss$/i.test(row.cell('Size'))) : undefined) ?? fresh(table, fits));

  let room = from(own) ?? (natural ? from(theme.tables('Caves').at(-1)) : undefined);
  if (!room && natural) return dealer.deal(area, 'name', 'Caves', { where: fits, variables });
  // A category that had no room left is not tried again while there are others.
  const tried: Deck = new Set();
  const chart = (): string => roomsTable(area.roll('name', 'Room Category', { deck: tried }));
  for (let tries = 0; !room && tries < MOST_CATEGORIES; tries++) room = from(chart());
  // A room that is roomier than its function needs is better than the same one twice.
  const holds = (row: Result): boolean => fits(row) || row.cell('Size').toLowerCase() === 'small';
  for (let tries = 0; !room && tries < MOST_CATEGORIES; tries++) room = fresh(chart(), holds);
  return room ?? area.roll('name', chart(), { where: fits, variables, deck: area.draft.deck });
}

/** The props that a row asks for, as in "4 bed, chest". Words that cannot be drawn are passed over. */
export function propsOf(row: Result | undefined, hidden?: boolean): Wanted[] {
  return (row?.list('Props') ?? []).flatMap((item) => {
    const { kind, count } = readProp(item);
    return kind ? [{ kind, count, hidden }] : [];
  });
}

/** A trap's name, tell, trigger and effect, as one bullet. */
export function trapText(row: Result): Text {
  const parts = ['Tell', 'Trigger', 'Effect'].filter((column) => row.cell(column));
  if (parts.length === 0) return row.text();
  return [
    { strong: `${row.plain()}.` },
    ...parts.flatMap((column) => [' ', { em: `${column}:` }, ' ', ...row.text(column), '.']),
  ];
}
