import { ARITHMETIC } from '../../dice/dice.ts';
import { InputError, quoted } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import type { ReadyTable } from '../ready.ts';
import { markedToPlain } from './marks.ts';
import type { BinaryOperator } from './syntax.ts';

/** A rolled row of several columns, whose cells can be asked for by number or header. */
export class RowValue {
  readonly table: ReadyTable;
  readonly cells: readonly string[];
  readonly text: string;

  constructor(table: ReadyTable, cells: readonly string[], text: string) {
    this.table = table;
    this.cells = cells;
    this.text = text;
  }
}

export type Value = string | number | boolean | RowValue | readonly Value[];

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

export function textOf(value: Value, separator = ', '): string {
  if (typeof value === 'string') return value;
  if (!isList(value)) return value instanceof RowValue ? value.text : String(value);
  let text = '';
  value.forEach((item, i) => refuseOver('resultText', (text += (i > 0 ? separator : '') + textOf(item)).length));
  return text;
}

const LAST_DIGIT = '9'.charCodeAt(0);

/** Cells are text, so text that spells a number counts as one. */
function asNumber(value: Value): number | undefined {
  if (typeof value === 'number') return value;
  const text = textOf(value);
  // Signs and digits all sort before letters, so most words are ruled out without the pattern.
  return text.length < 30 &&
    text.charCodeAt(0) <= LAST_DIGIT &&
    /^[+-]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?$/.test(text)
    ? Number(text.replaceAll(',', ''))
    : undefined;
}

export function numberOf(value: Value): number {
  const number = asNumber(value);
  if (number === undefined) throw new InputError(`${quoted(markedToPlain(textOf(value)))} is not a number.`);
  return number;
}

export const isTrue = (value: Value): boolean =>
  isList(value) ? value.length > 0 : value !== 'false' && Boolean(value);

const sign = <T>(left: T, right: T): number => (left === right ? 0 : left < right ? -1 : 1);

function order(left: Value, right: Value): number {
  if (left === right) return 0;
  const a = asNumber(left);
  const b = a === undefined ? undefined : asNumber(right);
  return b === undefined ? sign(markedToPlain(textOf(left)), markedToPlain(textOf(right))) : sign(a!, b);
}

export function combine(operator: Exclude<BinaryOperator, 'and' | 'or'>, left: Value, right: Value): Value {
  switch (operator) {
    case '==':
      return order(left, right) === 0;
    case '!=':
      return order(left, right) !== 0;
    case '<':
      return order(left, right) < 0;
    case '<=':
      return order(left, right) <= 0;
    case '>':
      return order(left, right) > 0;
    case '>=':
      return order(left, right) >= 0;
    case 'in':
      return isList(right) ? right.some((item) => order(left, item) === 0) : textOf(right).includes(textOf(left));
  }
  if (operator === '+' && (asNumber(left) === undefined || asNumber(right) === undefined)) {
    return textOf([left, right], '');
  }
  const [a, b] = [numberOf(left), numberOf(right)];
  if (b === 0 && (operator === '/' || operator === '%')) throw new InputError('A template divides by zero.');
  const result = operator === '%' ? a % b : ARITHMETIC[operator](a, b);
  if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) return result;
  throw new InputError('A template makes a number that is too large to count exactly.');
}

/** A column by header or number, or an item of a list. Both count from 1. */
export function memberOf(value: Value, key: Value): Value {
  const items = value instanceof RowValue ? value.cells : isList(value) ? value : [value];
  const position = asNumber(key) ?? (value instanceof RowValue ? value.table.column(textOf(key)) + 1 : 0);
  const item = items[position - 1];
  if (item !== undefined) return item;
  const columns = value instanceof RowValue ? ` Its columns are ${value.table.table.columns.join(', ')}.` : '';
  throw new InputError(`${quoted(markedToPlain(textOf(value)))} has no part ${quoted(textOf(key))}.${columns}`);
}
