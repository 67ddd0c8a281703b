import { rowText } from '../campaign/draft.ts';
import type { Roll } from '../campaign/entities/common.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Campaign, Entity } from '../campaign/model.ts';
import { rangeText, type Row, type Table } from '../tables/model.ts';
import type { ReadyTable } from '../tables/ready.ts';
import type { Why } from './edits.ts';
import { type Rule, ruleFor, rulesOf } from './facts.ts';
import { tablesOf } from './session.ts';

/** The fact that one of an entity's rolls decided, if it can be rerolled. */
export function ruleBehind(lookup: Lookup, entity: Entity, [field, , , , manner]: Roll): Rule | undefined {
  // A forced row follows from another roll, and changes with that.
  if (manner === 'forced') return undefined;
  const rules = rulesOf(lookup, entity);
  return rules.find(({ rolled }) => rolled[0] === field) ?? rules.find(({ rolled }) => rolled.includes(field));
}

/** The table that a roll was made on, if it was not just dice or a list in one of its cells. */
export function tableBehind(campaign: Campaign, [, key]: Roll): ReadyTable | undefined {
  const { table: name, dice, min, max, text } = campaign.rows[key]!;
  const table = text === undefined ? undefined : tablesOf(campaign).find(name);
  if (table?.dice.notation !== dice) return undefined;
  // A list in a cell may have the same die as its table. Its text is then only a part of some row.
  const isList =
    rowText(table.table.rows[table.rowAt(min ?? max ?? 0)]!) !== text &&
    table.table.rows.some((row) => rowText(row).includes(`${text}|`) || rowText(row).includes(`${text}}`));
  return isList ? undefined : table;
}

/** A row with its columns' names, where it has several. */
const labelled = ({ columns }: Table, { cells }: Row): string =>
  cells.flatMap((cell, i) => (cell === '' ? [] : i === 0 || !columns[i] ? cell : `${columns[i]}: ${cell}`)).join(' | ');

function explain(campaign: Campaign, roll: Roll, position: number, changeable: boolean): Why {
  const [field, key, total, modifier = 0, manner = 'rolled'] = roll;
  const { table, dice, text } = campaign.rows[key]!;
  const ready = changeable ? tableBehind(campaign, roll) : undefined;
  const rows =
    ready?.table.rows.map((row, i) => ({
      range: rangeText(row),
      text: labelled(ready.table, row),
      current: i === ready.rowAt(total),
    })) ?? [];
  return {
    roll: position,
    field,
    table,
    dice,
    modifier,
    total,
    manner,
    text,
    changeable: changeable && dice !== '',
    rows,
  };
}

/** The rolls behind an entity or one of its facts. A site's begin with the road's checks that put it there. */
export function whyOf(lookup: Lookup<Campaign>, id: string, field?: string): Why[] {
  if (!lookup.has(id)) return [];
  const { campaign } = lookup;
  const entity = lookup.get(id);
  const rule = field === undefined ? undefined : ruleFor(lookup, entity, field);
  const onTheRoad =
    'hex' in entity && entity.hex && entity.kind !== 'waypoint' && (!rule || rule.field === 'size')
      ? lookup.inHex(entity.hex, 'waypoint')
      : [];
  // A castle rolls for the settlement beside it.
  const byCastle =
    entity.kind === 'settlement' && (!rule || rule.field === 'size' || rule.field === 'population')
      ? (lookup.campaign.entities[entity.parent ?? '']?.rolls ?? []).filter(([each]) => each === 'settlement')
      : [];
  const bears = ([rolledFor]: Roll): boolean => !rule || rolledFor === rule.field || rolledFor === rule.rolled[0];
  const own = (entity.rolls ?? []).flatMap((roll, i) =>
    bears(roll) ? [explain(campaign, roll, i, ruleBehind(lookup, entity, roll) !== undefined)] : [],
  );
  // A table of one row decides nothing.
  return [
    ...[...onTheRoad.flatMap(({ rolls = [] }) => rolls), ...byCastle].map((roll) => explain(campaign, roll, -1, false)),
    ...own,
  ].filter(({ dice }) => dice !== '1d1');
}
