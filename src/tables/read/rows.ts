import type { Dice } from '../../dice/dice.ts';
import { flatDie } from '../../dice/ranges.ts';
import { quoted } from '../../input/error.ts';
import type { Row, Table } from '../model.ts';
import { diceIn, extentOf, headsRolls, inferDice, rollable, showsModifier, statedDice } from './die.ts';
import { columnOf, type Grid, mostly, widthOf, withColumns } from './grid.ts';
import { follows, isKey, isNil, parseKey, parsePercent, spanOf, undated, writeKey } from './keys.ts';

export type Warn = (line: number | undefined, message: string) => void;
export type Body = Pick<Table, 'dice' | 'independent' | 'columns' | 'rows'>;

const WEIGHTS = /^weight(?:ing)?s?$/i;
const SHARES = /\b(?:shares?|weights?|weighting|proportion|frequency)\b/i;

/** Gives each row of a plain grid its totals, and the table its dice. `title` may name a die. */
export function bodyOf(written: Grid, title: string, warn: Warn): Body {
  const grid = withOddsFirst(written, warn);
  const width = widthOf(grid);
  const headers = grid.header ?? Array.from({ length: width }, () => '');
  const keys = columnOf(grid, 0);
  const named = (columns: readonly string[]): readonly string[] =>
    grid.header || columns.length > 1 ? columns : ['Result'];
  const keyed = width > 1 && (byChance(grid, keys, warn) ?? byKey(grid, keys, title, warn));
  const body = keyed
    ? { ...keyed, columns: named(headers.slice(1)) }
    : { ...inOrder(grid, title), columns: named(headers) };
  return grid.source === 'exact' ? body : withDescriptions(body);
}

/** A sheet may give its odds last: percentages that add up to 100, or weights beside a single column of results. */
function withOddsFirst(grid: Grid, warn: Warn): Grid {
  const { header, source } = grid;
  if (source !== 'sheet' || !header || header.length < 2 || mostly(columnOf(grid, 0), isKey)) return grid;
  const last = header.length - 1;
  const odds = columnOf(grid, last);
  const shares =
    /^(?:chance|probability|odds|share|percent(?:age)?|%)$/i.test(header[last]!) &&
    Math.abs(odds.reduce((sum, cell) => sum + (parsePercent(cell) ?? NaN), 0) - 100) < 1e-6;
  const weights = last === 1 && WEIGHTS.test(header[last]!) && odds.every((cell) => /^\d{1,9}$/.test(cell));
  if (!shares && !weights) return grid;
  if (weights && /^weights?$/i.test(header[last]!)) {
    const mend = 'If so, head it "Weighting". If it is how heavy things are, give its unit, as in "Weight (lb)".';
    warn(grid.line, `The Weight column is read as how often each row comes up. ${mend}`);
  }
  const turned = withColumns(grid, [last, ...header.keys().take(last)]);
  return shares ? { ...turned, header: turned.header!.with(0, 'Share') } : turned;
}

type Keyed = Omit<Body, 'columns'>;

/** A list takes the dice in its title only if it has an entry for each total. */
function inOrder({ rows }: Grid, title: string): Keyed {
  const dice = diceIn(title).find(({ low, high }) => high - low + 1 === rows.length);
  const first = dice?.low ?? 1;
  return {
    dice: dice?.notation ?? flatDie(1, rows.length),
    rows: rows.map(({ cells, line }, i) => ({ min: first + i, max: first + i, cells, line })),
  };
}

/** Percentages are chances of their own, unless the header calls them shares of one roll. Weights are such shares. */
function byChance(grid: Grid, keys: readonly string[], warn: Warn): Keyed | undefined {
  const header = grid.header?.[0] ?? '';
  const weighted = WEIGHTS.test(header);
  const amountOf = (key: string): number | undefined =>
    weighted && /^\d{1,9}$/.test(key) ? Number(key) : parsePercent(key);
  if (!keys.every((key) => amountOf(key) !== undefined)) return undefined;
  const amounts = keys.map((key) => amountOf(key)!);
  const rowAt = (i: number, min: number, max: number): Row => ({
    ...grid.rows[i]!,
    min,
    max,
    cells: grid.rows[i]!.cells.slice(1),
  });
  if (SHARES.test(header) || diceIn(header).length > 0) {
    const scale = [1, 10, 100, 1000].find((by) => amounts.every((amount) => Number.isInteger(amount * by))) ?? 10_000;
    let used = 0;
    const rows = amounts.map((amount, i) => rowAt(i, used + 1, (used += Math.round(amount * scale))));
    return { dice: flatDie(1, Math.max(used, 1)), rows };
  }
  if (amounts.reduce((sum, amount) => sum + amount, 0) === 100 && keys.length > 1 && !/each/i.test(header)) {
    warn(
      grid.line,
      'These percentages add up to 100, but each row is rolled by itself. Head them "Share" for one roll, or "Chance of each".',
    );
  }
  const rows = amounts.map((amount, i) => {
    if (!Number.isInteger(amount))
      warn(grid.rows[i]!.line, `A d100 cannot show ${amount}%, so it is read as ${Math.round(amount)}%.`);
    return rowAt(i, 1, Math.round(amount));
  });
  return { dice: '1d100', independent: true, rows };
}

/** Under a header such as "Level", numbers are keys only if all of them are, and they do not trip over each other. */
function isKeyed({ header, source, rows }: Grid, keys: readonly string[]): boolean {
  if (source === 'exact') return true;
  const filled = keys.filter(Boolean);
  if (!header?.[0] || headsRolls(header[0])) {
    const readable = (key: string): boolean => isKey(key) || undated(key) !== undefined;
    return mostly(filled, readable) || (diceIn(header?.[0] ?? '').length > 0 && filled.some(isKey));
  }
  const spans = keys.map(spanOf);
  if (!spans.every((span, i) => span && (span.max !== null || i === keys.length - 1))) return false;
  if (spans.every((span, i) => i === 0 || span!.min! > spans[i - 1]!.max!))
    return !keys.some((key) => key.startsWith('+'));
  // Two columns that count through every pair, as in 1 1, 1 2, 2 1, 2 2, are one even roll.
  const second = (row: number): string => rows[row]!.cells[1]!;
  const pairs = keys.every((key, i) =>
    key === keys[i - 1] ? follows(spanOf(second(i - 1)), spanOf(second(i))) : second(i) === '1',
  );
  return !pairs && keys.every((key) => /^\d+(?:[-–]\d+|\+)?$/.test(key));
}

function byKey(grid: Grid, keys: readonly string[], title: string, warn: Warn): Keyed | undefined {
  if (!isKeyed(grid, keys)) return undefined;
  const header = grid.header?.[0] ?? '';
  const written = keyedRows(grid, warn);
  if (grid.source === 'exact') return { dice: rollable(header)?.notation ?? inferDice(written), rows: written };
  const rows = withZeroHigh(withRunInsSplit(written, warn), diceIn(header)[0] ?? diceIn(title)[0]);
  const dice = statedDice(header, title, rows);
  if (!dice && /^\d*d\d+$/i.test(header))
    warn(grid.line, `${quoted(header)} cannot be rolled, so the die is taken from the rows.`);
  // The 6 of "3-6+" is in no row, but it tells the die.
  const top = Number(/[-–](\d{1,9}) ?\+/.exec(keys.at(-1)!)?.[1]);
  if (!dice) return { dice: inferDice(top ? [...rows, { min: top, max: top }] : rows), rows };
  return { dice: dice.notation, rows: showsModifier(header) ? withOpenEnds(rows, dice) : rows };
}

function keyedRows(grid: Grid, warn: Warn): Row[] {
  const rows: Row[] = [];
  let above: string[] | undefined;
  for (const {
    cells: [key = '', ...cells],
    line,
  } of grid.rows) {
    const range = isKey(key) ? undefined : undated(key);
    if (range)
      warn(
        line,
        `The key ${quoted(key)} looks like a range that a spreadsheet made into a date, so it is read as ${range}. Format the column as text.`,
      );
    const runs = /^any$/i.test(key) ? [{ min: null, max: null }] : parseKey(range ?? key.replace(/^(\d+) ?%$/, '$1'));
    if (runs) {
      above = cells;
      for (const { min, max } of runs) rows.push({ min, max, cells, line });
    } else if (key === '' && above) {
      warn(line, 'This row has no number, so it is joined to the row above. If it is a row of its own, number it.');
      for (const [i, cell] of cells.entries()) if (cell) above[i] += above[i] ? ` ${cell}` : cell;
    } else if (key !== grid.header?.[0] || cells[0] !== grid.header[1]) {
      const row = [key, ...cells].filter(Boolean).join(' ');
      if (!isNil(row))
        warn(
          line,
          `The row ${quoted(row)} is left out, because it does not start with a total. Start it with one such as 7, 1-3 or 19+.`,
        );
    }
  }
  return rows;
}

/** Copying can run a row into the one before: "01-05 You cast slow. 06-10 You cast light." leaves a gap of just its size. */
function withRunInsSplit(rows: readonly Row[], warn: Warn): Row[] {
  return rows.flatMap((row, i) => {
    const next = rows[i + 1];
    if (!next || row.cells.length > 1 || follows(row, next)) return row;
    const [cell] = row.cells as [string];
    for (const { 0: found, 1: key, index } of cell.matchAll(
      /(?<=[.!?)] )(\d{1,3}(?:[-–]\d{1,3})?)[.:]? (?=\p{Lu})/gu,
    )) {
      const span = spanOf(key!)!;
      if (!follows(row, span) || !follows(span, next)) continue;
      warn(
        row.line,
        `Row ${writeKey(span)} has run into the row before it, and is read as a row of its own. Give it its own line.`,
      );
      return [
        { ...row, cells: [cell.slice(0, index - 1)] },
        { ...row, ...span, cells: [cell.slice(index + found.length)] },
      ];
    }
    return row;
  });
}

/** A d10 shows its 10 as 0, and a spreadsheet shortens 00 to 0. */
function withZeroHigh(rows: Row[], dice: Dice | undefined): Row[] {
  const top = extentOf(rows).high + 1;
  const zero = rows.findIndex(({ max }) => max === 0);
  const row = rows[zero];
  if (!row || row.min === null || row.min < 0) return rows;
  const wrapsTo = row.min > 0 ? 10 ** String(row.min).length : top;
  const isTop = dice ? dice.low === 1 && dice.high === wrapsTo : zero === rows.length - 1;
  return isTop && /^10{1,3}$/.test(String(wrapsTo))
    ? rows.with(zero, { ...row, min: row.min || wrapsTo, max: wrapsTo })
    : rows;
}

/** Under "d6 + size" the keys need not end where the die does, and open ends say so. */
function withOpenEnds(rows: readonly Row[], dice: Dice): Row[] {
  const { low, high } = extentOf(rows);
  return rows.map((row) => ({
    ...row,
    min: row.min === low && low !== dice.low ? null : row.min,
    max: row.max === high && high !== dice.high ? null : row.max,
  }));
}

/** Foundry's Roll Table Importer puts a description after " ### ". */
function withDescriptions(body: Body): Body {
  if (body.columns.length > 1 || !body.rows.some(({ cells }) => cells[0]!.includes(' ### '))) return body;
  const rows = body.rows.map((row) => {
    const [name, ...description] = row.cells[0]!.split(' ### ');
    return { ...row, cells: [name!, description.join(' ')] };
  });
  return { ...body, columns: [body.columns[0]!, 'Description'], rows };
}
