import { flatDie } from '../../dice/ranges.ts';
import type { Row, Table } from '../model.ts';

/** The odds before an option's text: `1-3?`, `2?` or `25%?`. */
export const WEIGHT = /\s*(\d{1,9})(?:\s*[-–]\s*(\d{1,9})|\s*(%))?\s*\?/y;

export interface Option {
  readonly weight: RegExpExecArray | null;
  readonly text: string;
}

/** A list in braces is a small table with no name. Percentages that fall short of 100 leave a blank last row. */
export function listTable(options: readonly Option[]): Table {
  const spans = options.map(({ weight }) => ({ min: Number(weight?.[1]), max: Number(weight?.[2] ?? weight?.[1]) }));
  const percent = options.every(({ weight }) => weight?.[3]);
  const ranged =
    !percent &&
    spans.every(({ min, max }) => min <= max) &&
    (options.some(({ weight }) => weight![2]) || spans.every(({ min }, i) => min === i + 1));
  let used = 0;
  const rows = options.map(({ weight, text }, i): Row => {
    const { min, max } = spans[i]!;
    const size = !weight ? 1 : weight[2] ? Math.abs(max - min) + 1 : min;
    const range = ranged ? spans[i]! : { min: used + 1, max: used + size };
    used = Math.max(used, range.max);
    return { ...range, cells: [text] };
  });
  if (percent && used < 100) rows.push({ min: used + 1, max: (used = 100), cells: [''] });
  return { name: '', dice: flatDie(1, Math.max(used, 1)), columns: [''], rows };
}

const SMALL_TABLE = /(?:^|[,;] )(\d{1,3}(?:[-–]\d{1,3})?): /;

/** Rewrites a cell such as "1-15: Bridged, 16-20: Obstacle" as a weighted list. */
export function smallTableAsList(cell: string): string {
  if (!/^0?1(?:[-–]\d+)?: /.test(cell) || /[{}|]/.test(cell)) return cell;
  const [, ...parts] = cell.split(SMALL_TABLE);
  if (parts.length < 4) return cell;
  return `{${parts.map((part, i) => (i % 2 === 1 ? part : `${i === 0 ? '' : '|'}${part}?`)).join('')}}`;
}
