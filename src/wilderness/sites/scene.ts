import type { Making } from '../../campaign/draft.ts';
import { freshName, nameVariables, unused } from '../../cast/names.ts';
import type { Cell } from '../../hex/atlas.ts';
import type { Result, Variables } from '../../tables/result.ts';
import { capitalised } from '../../text/english.ts';
import type { Text } from '../../text/spans.ts';
import { onCoast } from '../rules.ts';

/** What a table's Terrain column may ask of a place. */
export type Surroundings = ReadonlySet<string>;

export function surroundingsOf(cell: Cell, hasRiver: boolean): Surroundings {
  return new Set([cell.hex.terrain, ...(onCoast(cell) ? ['coast'] : []), ...(hasRiver ? ['river'] : [])]);
}

/** A place on the map, as the things made there need to know it. */
export interface Locale {
  readonly hex: string;
  readonly terrain: string;
  readonly surroundings: Surroundings;
  /** The level of party that it is stocked for. */
  readonly level: number;
  /** The referee's name for what is there. */
  readonly name?: string | undefined;
}

/** A row that agrees with the map, and that the campaign has not used if there is one. */
export function rollLocal(
  making: Making,
  field: string,
  table: string,
  surroundings: Surroundings,
  variables?: Variables,
): Result {
  const suits = (row: Result): boolean =>
    !row.cell('Terrain') || row.list('Terrain').some((word) => surroundings.has(word));
  return making.roll(field, table, {
    where: suits,
    deck: making.draft.deck,
    variables: { ...nameVariables(making), ...variables },
  });
}

export interface Scene {
  readonly name: string;
  readonly look: Text;
  readonly details: Text[];
}

/** Every column whose header starts with "Detail" is a bullet. */
export function detailsOf(row: Result): Text[] {
  return row.table.table.columns.flatMap((column, i) => (/^detail/i.test(column) && row.cell(i) ? [row.text(i)] : []));
}

/** A table with no Look column, such as a plain list, has its look first. */
export const lookOf = (row: Result): Text => row.text(Math.max(0, row.table.column('Look')));

export function rollScene(
  making: Making,
  table: string,
  locale: Locale,
  variables?: Variables,
): Scene & { hex: string; row: Result } {
  const row = rollLocal(making, 'look', table, locale.surroundings, variables);
  const rolledName = (): string => capitalised(row.about('name').plain('Name'));
  const name = locale.name ?? (row.cell('Name') ? unused(making, rolledName) : freshName(making, 'Place'));
  return { name, hex: locale.hex, look: lookOf(row), details: detailsOf(row), row };
}

/** The stored fields of a scene. */
export function sceneFields({ name, hex, look, details }: Scene & { hex: string }): Scene & { hex: string } {
  return { name, hex, look, details };
}
