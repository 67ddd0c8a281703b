import { diceIn, headsRolls } from './die.ts';
import {
  columnOf,
  type Grid,
  type GridRow,
  mostly,
  subjectIn,
  tidied,
  unstressed,
  widthOf,
  withColumns,
} from './grid.ts';
import { continuity, follows, isKey, isNil, parseKey, type Run, spanOf, writeKey } from './keys.ts';

/** Recognises one layout, and gives the same rows with their keys in the first column. */
type Shape = (grid: Grid, name: string) => Grid[] | undefined;

const upTo = (length: number, first = 0): number[] => Array.from({ length }, (_, i) => first + i);
const headerOf = (grid: Grid, column: number): string => grid.header?.[column] ?? '';
const namesDie = (grid: Grid, column: number): boolean => diceIn(headerOf(grid, column)).length > 0;

/** The keys of a line of cells that has nothing else but dashes. */
function spansOf(cells: readonly string[]): Run[] | undefined {
  const spans = [];
  for (const cell of cells) {
    const span = spanOf(cell);
    if (span) spans.push(span);
    else if (!isNil(cell)) return undefined;
  }
  return spans;
}

/** Whether each line of keys shares out the same die. Most must do so exactly, which numeric data never does. */
function shareOneDie(lines: readonly Run[][]): boolean {
  const [first] = lines;
  const whole = (spans: Run[]): boolean =>
    continuity(spans) === 1 && (spans[0]!.min ?? 1) <= 3 && spans.at(-1)!.max === first!.at(-1)?.max;
  const ranged = lines.some((spans) => spans.length > 1 && spans.some(({ min, max }) => min !== max));
  return ranged && lines.filter(whole).length >= lines.length * 0.7;
}

/** Ranges in the cells and results in the header: a table for each row. */
const inverted: Shape = (grid) => {
  const { header, rows } = grid;
  if (!header || header.length < 3 || namesDie(grid, 0)) return undefined;
  const lines = [];
  for (const { cells } of rows) {
    const spans = spansOf(cells.slice(1));
    if (!spans) return undefined;
    lines.push(spans);
  }
  if (!shareOneDie(lines)) return undefined;
  return rows.map(({ cells, line }) => ({
    ...grid,
    label: cells[0],
    line,
    header: ['Roll', 'Result'],
    rows: cells.flatMap((cell, i) => (i === 0 || isNil(cell) ? [] : [{ cells: [cell, header[i]!], line }])),
  }));
};

/** Ranges in one row and results in the next. */
const sideways: Shape = (grid) => {
  const lines = grid.header ? [{ cells: grid.header, line: grid.line }, ...grid.rows] : grid.rows;
  const [keys, results] = lines;
  if (!keys || !results || keys.cells.length < 3) return undefined;
  const headed = !isKey(keys.cells[0]!);
  if (headed ? !headsRolls(keys.cells[0]!) || isKey(results.cells[0]!) : lines.length > 2 && isKey(results.cells[0]!)) {
    return undefined;
  }
  if (continuity(keys.cells.slice(headed ? 1 : 0).map(spanOf)) < 0.75) return undefined;
  const turned = keys.cells.map((_, i) => ({ cells: lines.map(({ cells }) => cells[i]!), line: results.line }));
  return [{ ...grid, header: headed ? turned.shift()!.cells : undefined, rows: turned }];
};

/** Columns such as `d100-min` and `d100-max`. */
const splitRanges: Shape = (grid, name) => {
  const { header, source } = grid;
  const named = (_: string, i: number): boolean =>
    /(?<![a-z])(?:min|low|from|start)/i.test(headerOf(grid, i)) &&
    /(?<![a-z])(?:max|high|to\b|end)/i.test(headerOf(grid, i + 1));
  const at = header ? header.findIndex(named) : source === 'sheet' ? 0 : -1;
  if (at < 0 || (at > 0 && source !== 'sheet') || widthOf(grid) < 3) return undefined;
  const rows = grid.rows.map(({ cells, line }) => {
    const [low, high] = [cells[at]!, cells[at + 1]!];
    return { cells: cells.toSpliced(at, 2, high === '' || high === low ? low : `${low} to ${high}`), line };
  });
  const keys = rows.map(({ cells }) => spanOf(cells[at]!));
  if (header ? !mostly(keys, Boolean) : continuity(keys) < 0.75 || !mostly(columnOf(grid, 1), isKey)) return undefined;
  const die = diceIn(headerOf(grid, at).replace(/[-_]/g, ' '))[0]?.notation ?? 'Roll';
  const joined = { ...grid, header: header?.toSpliced(at, 2, die), rows };
  return keyedElsewhere(joined, name) ?? [joined];
};

/** A fold, with 1-10 on the left and 11-20 on the right, or whole tables side by side. */
const abreast: Shape = (grid) => {
  const width = widthOf(grid);
  const starts: number[] = [];
  for (const column of upTo(width - 1)) {
    const header = headerOf(grid, column);
    const keyed = column === 0 || header === '' || header === headerOf(grid, 0) || namesDie(grid, column);
    if (!keyed || starts.at(-1) === column - 1 || !isKey(grid.rows[0]!.cells[column]!)) continue;
    if (mostly(columnOf(grid, column).filter(Boolean), isKey)) starts.push(column);
  }
  if (starts.length < 2 || starts[0] !== 0) return undefined;
  const parts = starts.map((start, i) => {
    const part = withColumns(grid, upTo((starts[i + 1] ?? width) - start, start));
    return { ...part, rows: part.rows.filter(({ cells }) => !cells.every(isNil)) };
  });
  const key = (part: Grid, row: number): Run | undefined => spanOf(part.rows.at(row)!.cells[0]!);
  const rows = parts.flatMap((part) => part.rows);
  const down = parts.every((part, i) => i === 0 || follows(key(parts[i - 1]!, -1), key(part, 0)));
  const across = rows.toSorted((a, b) => a.line - b.line);
  const repeated = headerOf(grid, 1) !== '' && parts.every((part) => headerOf(part, 1) === headerOf(grid, 1));
  const rising = parts.every((part, i) => i === 0 || key(part, 0)!.min! > key(parts[i - 1]!, 0)!.min!);
  if (parts.every((part) => widthOf(part) === starts[1])) {
    if (!down && continuity(across.map(({ cells }) => spanOf(cells[0]!))) === 1)
      return [{ ...parts[0]!, rows: across }];
    if (down || (repeated && rising)) return [{ ...parts[0]!, rows }];
  }
  const alike = (part: Grid): boolean => key(part, 0)!.min === key(parts[0]!, 0)!.min;
  const counts = (part: Grid): boolean => part.rows.length > 1 && continuity(columnOf(part, 0).map(spanOf)) === 1;
  if (!parts.every((part) => namesDie(part, 0) || (alike(part) && counts(part)))) return undefined;
  return parts.map((part, i) => ({ ...part, label: headerOf(part, 1) || String(i + 1) }));
};

/** Cuts rows into groups, wherever `column` names something new. A blank means "as above". */
function groupsBy(rows: readonly GridRow[], column: number): Map<string, GridRow[]> {
  let label = '';
  return Map.groupBy(rows, ({ cells }) => (label = cells[column] || label));
}

/** One die picks a group of rows, and a second picks the row. */
const twoDice: Shape = (grid, name) => {
  const { header } = grid;
  if (!header || header.length < 3 || !namesDie(grid, 0) || !namesDie(grid, 1)) return undefined;
  const groups = [...groupsBy(grid.rows, 0)];
  if (groups.length === grid.rows.length || !spansOf(columnOf(grid, 1))) return undefined;
  const isLone = (rows: GridRow[]): boolean => rows.length === 1 && isNil(rows[0]!.cells[1]!);
  const rows = groups.map(([key, group]) => {
    const call = `{{roll_chart name:${JSON.stringify(`${name}: ${key}`)}}}`;
    const text = isLone(group) ? group[0]!.cells.slice(2).filter(Boolean).join('; ') : call;
    return { cells: [key, text], line: group[0]!.line };
  });
  const inner = groups
    .filter(([, group]) => !isLone(group))
    .map(([label, group]) =>
      withColumns({ ...grid, label, rows: group, line: group[0]!.line }, upTo(header.length - 1, 1)),
    );
  return [{ ...grid, header: [header[0]!, 'Result'], rows }, ...inner];
};

/** Iron Vault's `1d6;1d6` with keys such as `1;3-6`, which it counts as one die of 36 faces. */
const digitDice: Shape = (grid) => {
  const sides = headerOf(grid, 0)
    .split(';', 5)
    .map((part) => diceIn(part)[0]?.high ?? 0);
  const faces = sides.reduce((product, side) => product * side, 1);
  if (sides.length < 2 || faces < 1 || faces * grid.rows.length > 1_000_000) return undefined;
  const rows = grid.rows.flatMap((row) => {
    const digits = row.cells[0]!.split(';').map((digit) => parseKey(digit)?.[0]);
    const fits = (digit: Run | undefined, i: number): boolean =>
      digit !== undefined &&
      digit.min !== null &&
      digit.max !== null &&
      digit.min >= 1 &&
      digit.min <= digit.max &&
      digit.max <= sides[i]!;
    if (digits.length !== sides.length || !digits.every(fits)) return [row];
    const last = digits.pop()!;
    const bases = digits.reduce(
      (before, digit, i) =>
        before.flatMap((base) =>
          upTo(digit!.max! - digit!.min! + 1, digit!.min! - 1).map((face) => (base + face) * sides[i + 1]!),
        ),
      [0],
    );
    return bases.map((base) => ({
      ...row,
      cells: row.cells.with(0, writeKey({ min: base + last.min!, max: base + last.max! })),
    }));
  });
  const start = ({ cells }: GridRow): number => spanOf(cells[0]!)?.min ?? 0;
  return [{ ...grid, header: grid.header!.with(0, `1d${faces}`), rows: rows.sort((a, b) => start(a) - start(b)) }];
};

/** A d66 whose keys give each die apart, from "1-1" to "6-6". */
const pairedDigits: Shape = (grid) => {
  const keys = columnOf(grid, 0);
  if (!/d66\b/i.test(headerOf(grid, 0)) || !keys.every((key) => /^[1-6][-–,.: ]{1,2}[1-6]$/.test(key)))
    return undefined;
  return [
    { ...grid, rows: grid.rows.map((row, i) => ({ ...row, cells: row.cells.with(0, keys[i]!.replace(/\D/g, '')) })) },
  ];
};

/** One list of results with a column of ranges for each terrain or level: a table for each such column. */
const keyedManyWays: Shape = (grid) => {
  const columns = upTo(grid.header?.length ?? 0);
  const lines = columns.map((column) => spansOf(columnOf(grid, column)));
  const keyed = columns.filter((column) => lines[column]?.length && continuity(lines[column]) > 0.7);
  const others = columns.filter((column) => !lines[column] || continuity(lines[column]) <= 0.7);
  if (keyed.length < 2 || others.length === 0 || others.length > 20) return undefined;
  if (!shareOneDie(keyed.map((column) => lines[column]!))) return undefined;
  return keyed.map((column) => {
    const part = withColumns(grid, [column, ...others]);
    return { ...part, label: headerOf(grid, column), rows: part.rows.filter(({ cells }) => !isNil(cells[0]!)) };
  });
};

/** The keys are not in the first column, which may name the table that each row belongs to. */
const keyedElsewhere: Shape = (grid) => {
  const columns = upTo(widthOf(grid));
  const sheet = grid.source === 'sheet';
  const rolls = (column: number): boolean =>
    (namesDie(grid, column) || (sheet && (!grid.header || headsRolls(headerOf(grid, column))))) &&
    continuity(columnOf(grid, column).map(spanOf)) >= 0.5;
  const at = columns.find(rolls);
  if (at === undefined || (at === 0 && !sheet) || (at > 0 && namesDie(grid, 0))) return undefined;
  const others = columns.filter((column) => column !== at);
  const keys = columnOf(grid, at).map(spanOf);
  const restarts = keys.filter((key, i) => key && key.min! <= Math.min(keys[i - 1]?.min ?? -Infinity, 3)).length;
  const by = restarts > 0 ? others.find((column) => groupsBy(grid.rows, column).size === restarts + 1) : undefined;
  if (by === undefined || others.length < 2) return at === 0 ? undefined : [withColumns(grid, [at, ...others])];
  return stackedBy(grid, by, [at, ...others.filter((column) => column !== by)]);
};

function stackedBy(grid: Grid, by: number, columns: readonly number[]): Grid[] {
  return [...groupsBy(grid.rows, by)].map(([label, rows]) =>
    withColumns({ ...grid, label, rows, line: rows[0]!.line }, columns),
  );
}

/** A sheet with no keys may hold several lists: one under another by a Table column, or side by side. */
const severalLists: Shape = (grid) => {
  const { header, rows } = grid;
  if (grid.source !== 'sheet' || !header || header.length < 2 || mostly(columnOf(grid, 0), isKey)) return undefined;
  if (/^(?:table|list|key)(?:[ _]?name)?$/i.test(header[0]!) && groupsBy(rows, 0).size * 2 <= rows.length) {
    return stackedBy(grid, 0, upTo(header.length - 1, 1));
  }
  const lists = header.map((label, column) => {
    const list = withColumns(grid, [column]);
    return { ...list, label, rows: list.rows.filter(({ cells }) => cells[0]) };
  });
  const unbroken = lists.every(
    (list) => list.rows.length > 1 && list.rows.at(-1)!.line === rows[list.rows.length - 1]!.line,
  );
  const uneven = lists.some((list, i) => list.rows.length < rows.length - (i === 0 ? 0 : 1));
  return unbroken && uneven ? lists : undefined;
};

/** Tables one under another in the same grid, each with a header row of its own. */
const stacked: Shape = (grid, name) => {
  const { rows } = grid;
  const key = (row: number): Run | undefined => spanOf(rows[row]?.cells[0] ?? '');
  const starts = upTo(rows.length).filter(
    (row) => !key(row) && key(row - 1) && key(row + 1) && key(row + 1)!.min! <= (key(0)?.min ?? 1),
  );
  if (starts.length === 0) return undefined;
  return [-1, ...starts].flatMap((start, i) => {
    const header = start < 0 ? grid.header : rows[start]!.cells.map(unstressed);
    const label = subjectIn(header ?? []) ?? (i === 0 ? undefined : String(i + 1));
    const part = tidied({
      ...grid,
      header,
      label,
      rows: rows.slice(start + 1, starts[i]),
      line: rows[start]?.line ?? grid.line,
    });
    if (label === undefined) return straightened(part, name);
    return straightened(part, `${name}: ${label}`).map((inner) =>
      inner.label === label ? inner : { ...inner, label: `${label}: ${inner.label}` },
    );
  });
};

const SHAPES = [
  stacked,
  inverted,
  sideways,
  splitRanges,
  digitDice,
  pairedDigits,
  twoDice,
  abreast,
  keyedManyWays,
  keyedElsewhere,
  severalLists,
];

/** The plain grids that a tidy one holds. `name` is the name of the whole. */
export function straightened(grid: Grid, name: string): Grid[] {
  if (grid.source === 'exact' || grid.source === 'list') return [grid];
  for (const shape of SHAPES) {
    const parts = shape(grid, name);
    if (parts) return parts;
  }
  return [grid];
}
