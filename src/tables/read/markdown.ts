import { asDice } from '../../dice/dice.ts';
import { flatDie } from '../../dice/ranges.ts';
import type { Table } from '../model.ts';
import { betweenBars, matchBraces } from '../template/braces.ts';

const KEY = /^(\d+)(?:[-–](\d+)|(\+))?$/;
const total = (digits: string): number => (digits === '00' ? 100 : Number(digits));

export function readMarkdown(text: string, file: string): Table[] {
  const tables: Table[] = [];
  let name = '';
  let grid: { cells: string[]; line: number }[] = [];
  let piped = false;
  const flush = (): void => {
    if (grid.length === 0) return;
    const header = piped ? grid[0]!.cells : ['Result'];
    const body = piped ? grid.slice(2) : grid;
    const keyed = header.length > 1 && body.every(({ cells }) => KEY.test(cells[0]!));
    const rows = body.map(({ cells, line }, i) => {
      if (!keyed) return { min: i + 1, max: i + 1, cells, line };
      const [, low, high, open] = KEY.exec(cells[0]!)!;
      return { min: total(low!), max: open ? null : total(high ?? low!), cells: cells.slice(1), line };
    });
    const dice = (keyed && asDice(header[0]!)?.notation) || flatDie(rows[0]!.min, rows.at(-1)!.max ?? rows.at(-1)!.min);
    tables.push({ name, dice, columns: header.slice(keyed ? 1 : 0), rows, file, line: grid[0]!.line });
    grid = [];
  };
  text.split('\n').forEach((line, i) => {
    if (line.startsWith('|')) {
      piped = true;
      const cells = betweenBars(line, matchBraces(line)).map((at) => line.slice(...at).trim());
      grid.push({ cells: cells.slice(1, -1), line: i + 1 });
    } else if (line.startsWith('- ')) {
      piped = false;
      grid.push({ cells: [line.slice(2).trim()], line: i + 1 });
    } else flush();
    if (line.startsWith('#')) name = line.replace(/^#+/, '').trim();
  });
  flush();
  return tables;
}
