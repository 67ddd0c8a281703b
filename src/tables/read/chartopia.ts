import { nextFilled } from './blocks.ts';
import { headsRolls } from './die.ts';
import type { GridRow } from './grid.ts';
import { pipeCells } from './inline.ts';
import { betweenBars, matchBraces } from '../template/braces.ts';
import { isKey } from './keys.ts';
import type { Shelf } from './shelf.ts';

/** A page's rows have a bar after each cell and none before, and each cell starts a line. */
export const isChartopia = (text: string): boolean =>
  /^-{3,}\|(?:-{3,}\|){1,99} {0,9}\n{1,3}[\d –-]{1,20}\| {0,9}\n/m.test(text);

const withoutLabels = (text: string): string => text.replace(/\bResolve: ?/g, '').trim();

/** Reads a Chartopia chart as it is copied from its page: the main template, and then each subchart. */
export function readChartopia(text: string, shelf: Shelf): void {
  const lines = text.split('\n').map((line) => line.trim());
  const above = (at: number): number => {
    do at--;
    while (lines[at] === '');
    return at;
  };
  const charts = lines.flatMap((line, rule) => {
    const header = /^(?:-{3,}\|)+$/.test(line) ? above(rule) : -1;
    if (header < 0) return [];
    const titled = lines[above(header)]?.endsWith('|') === false;
    return [{ rule, header, start: titled ? above(header) : header }];
  });
  readMain(lines.slice(0, charts[0]?.start), shelf);
  for (const [i, { rule, header, start }] of charts.entries()) {
    const title = start < header ? lines[start]! : shelf.untitled;
    const columns = pipeCells(lines[header]!);
    const rows = rowsOf(lines, rule + 1, charts[i + 1]?.start ?? lines.length, columns.length, shelf);
    const name = title.replace(/ \(\d*d[\d%]+\)$/, '');
    shelf.addGrid(
      { source: headsRolls(columns[0] ?? '') ? 'text' : 'pipes', header: columns, rows, line: header + 1 },
      { name },
      title,
    );
  }
}

function readMain(lines: readonly string[], shelf: Shelf): void {
  const first = lines.indexOf('Result') + 1;
  const end = lines.lastIndexOf('Subcharts');
  const template = withoutLabels(lines.slice(first, end < 0 ? undefined : end).join('\n'));
  if (template === '' || (first === 0 && end < 0)) return;
  const line = nextFilled(lines, first) + 1;
  shelf.add({
    name: 'Result',
    dice: '1d1',
    columns: ['Result'],
    rows: [{ min: 1, max: 1, cells: [template], line }],
    line,
  });
}

/** A row runs from a line that holds only its key to the next such line. */
function rowsOf(lines: readonly string[], from: number, to: number, width: number, shelf: Shelf): GridRow[] {
  const rows: { lines: string[]; key: string; line: number }[] = [];
  let cellsLeft = 0;
  for (let at = from; at < to; at++) {
    const line = lines[at]!;
    if (line === '' && cellsLeft <= 0) continue;
    const closes = line.endsWith('|');
    if (
      closes &&
      (cellsLeft <= 0 || (rows.at(-1)!.lines.length > 0 && isKey(line.slice(0, -1)) && cellsLeft === width - 1))
    ) {
      rows.push({ lines: [], key: line.slice(0, -1).trim(), line: at + 1 });
      cellsLeft = width - 1;
    } else if (cellsLeft > 0) {
      rows.at(-1)!.lines.push(line);
      if (closes) cellsLeft--;
    } else if (line !== 'Subcharts' && to < lines.length)
      shelf.warn(at + 1, 'This line is in no row, so it is left out. End each cell with a bar.');
  }
  return rows.map(({ lines: written, key, line }) => {
    const text = written.join('\n').replace(/\|$/, '');
    const cells = betweenBars(text, matchBraces(text)).map((stretch) => withoutLabels(text.slice(...stretch)));
    return { cells: [key, ...cells], line: line + 1 };
  });
}
