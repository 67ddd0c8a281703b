import { headsRolls } from './die.ts';
import { type Grid, type GridRow, widthOf } from './grid.ts';
import { inlineText, pipeCells, withoutObsidian } from './inline.ts';
import { continuity, follows, isKey, keyedLine, spanOf } from './keys.ts';
import type { Warn } from './rows.ts';

/** A grid, and the position of the first line after it. */
export interface Found {
  readonly grid: Grid;
  readonly end: number;
}

export const BULLET = /^(\s{0,40})(?:[-*+–—](?:[ \t]+|$)|[•◦▪●‣·]\s*|-(?=\p{L}))(?:\[[ xX]\] )?/u;
export const isRule = (line: string): boolean => /^[-=_*+|:\s─━]{3,}$/.test(line) && /[-=_*─━]/.test(line);
const isDelimiter = (line: string | undefined): boolean =>
  line !== undefined && /^[-|:+=\s–—]+$/.test(line) && line.includes('|') && /[-=–—]/.test(line);

export const indentOf = (line: string): number => line.length - line.trimStart().length;

export function nextFilled(lines: readonly string[], from: number): number {
  while (lines[from]?.trim() === '') from++;
  return from;
}

/** A pipe table. Its outer bars, or else the line of dashes under its header, may be left out. */
export function pipeTableAt(lines: readonly string[], start: number, exact: boolean, warn: Warn): Found | undefined {
  if (!lines[start]!.includes('|')) return undefined;
  const barred = (at: number): boolean => lines[at]?.trimStart().startsWith('|') ?? false;
  const second = nextFilled(lines, start + 1);
  const headed = isDelimiter(lines[second]) && !isDelimiter(lines[start]);
  const lead = (at: number): string => (lines[at]?.includes('|') ? lines[at].split('|', 1)[0]!.trim() : '');
  const keyed = isKey(lead(second)) && (headsRolls(lead(start)) || follows(spanOf(lead(start)), spanOf(lead(second))));
  if (!headed && !keyed && !(barred(start) && barred(second))) return undefined;
  // Some editors put a blank line after every line.
  const spaced = second > start + 1;
  const rows: GridRow[] = [];
  let end = headed ? second + 1 : start;
  for (let at = end; at < lines.length; end = ++at) {
    const next = nextFilled(lines, at);
    const line = lines[next];
    if (line === undefined || /^#{1,6} /.test(line)) break;
    if (next > at && (!barred(next) || (!spaced && !headed) || isDelimiter(lines[nextFilled(lines, next + 1)]))) break;
    if (!line.includes('|')) {
      const last = rows.at(-1);
      if (!last || !line.trim() || !barred(at + 1) || isDelimiter(lines[at + 2]) || isRule(line)) {
        if (!(isRule(line) && barred(at + 1))) break;
      } else {
        warn(at + 1, 'This line has no bars, so it is joined to the row above. Write <br> for a new line in a cell.');
        rows[rows.length - 1] = { ...last, cells: last.cells.with(-1, `${last.cells.at(-1)} ${inlineText(line)}`) };
      }
      continue;
    }
    at = next;
    if (exact || !isDelimiter(line)) rows.push({ cells: pipeCells(line), line: at + 1 });
  }
  // Some vaults put a button that rolls the table in its header.
  const header = headed
    ? pipeCells(lines[start]!).map((cell) => (!exact && cell.startsWith('{{roll_chart') ? '' : cell))
    : undefined;
  const grid: Grid = { source: exact && headed ? 'exact' : 'pipes', header, rows, line: start + 1 };
  if (header?.every(Boolean) && widthOf(grid) > header.length) {
    const wide = rows.find(({ cells }) => cells.slice(header.length).some(Boolean));
    if (wide)
      warn(wide.line, 'This row has more cells than the header, so a column is added. Write \\| for a bar in a cell.');
  }
  return { grid, end: Math.max(end, start + 1) };
}

/** A bulleted list. Wrapped lines and the items of an inner list belong to the item above them. */
export function listAt(lines: readonly string[], start: number): Found | undefined {
  if (!BULLET.test(lines[start]!) || isRule(lines[start]!)) return undefined;
  const items: { text: string; line: number }[] = [];
  const margin = indentOf(lines[start]!.replaceAll('\t', '    '));
  let end = start;
  for (let at = start; at < lines.length && !isRule(lines[at]!); at = nextFilled(lines, end)) {
    const line = lines[at]!;
    const bullet = BULLET.exec(line);
    const inner = indentOf(line.replaceAll('\t', '    ')) >= margin + 2;
    const text = line.slice(bullet?.[0].length ?? 0).trim();
    if (bullet && !inner) items.push({ text, line: at + 1 });
    else if (text.startsWith('|') || (!inner && (at > end || !/^[\p{Ll}(]/u.test(text) || text.endsWith(':')))) break;
    else items.at(-1)!.text += `${bullet ? '<br>' : ' '}${text}`;
    end = at + 1;
  }
  const keyed = items.map(({ text }) => keyedLine(text));
  const numbered =
    items.length > 1 &&
    keyed.every((item) => item?.rest.trim()) &&
    (keyed.every((item) => !item!.span) ||
      (continuity(keyed.map((item) => item!.span)) >= (keyed[0]!.mark === ' ' ? 1 : 0.5) &&
        keyed.some((item) => item!.mark !== ' ' || item!.span!.min !== item!.span!.max)));
  const rows = items.map(({ text, line }, i) => ({
    cells: (numbered ? [keyed[i]!.key, keyed[i]!.rest] : [text]).map((cell) => inlineText(withoutObsidian(cell))),
    line,
  }));
  // A table of contents is not for rolling.
  const contents = items.every(({ text }) => /^\[[^\]]*\]\(#[^)]*\)$/.test(text));
  return { grid: { source: 'list', header: undefined, rows: contents ? [] : rows, line: start + 1 }, end };
}
