import { BULLET, type Found, indentOf, isRule, nextFilled } from './blocks.ts';
import { headsRolls, startsWithDie } from './die.ts';
import { type Grid, type GridRow, mostly } from './grid.ts';
import { inlineText, withoutObsidian } from './inline.ts';
import { continuity, follows, isKey, type KeyedLine, keyedLine, spanOf } from './keys.ts';
import { headingOf, isCaption, isOrder } from './titles.ts';

/** A row may wrap over this many lines. */
const LONGEST_ROW = 40;

const pieces = (text: string, gap: RegExp): string[] =>
  text
    .split(gap)
    .map((piece) => piece.trim())
    .filter(Boolean);
const WIDE_GAP = /\t|\s{2}/;

/** The cells of a line whose columns are lined up with tabs or runs of spaces. */
export const alignedCells = (line: string): string[] => pieces(line, WIDE_GAP);

/** Cuts a line into as many cells as the header has, by whichever kind of gap gives that many. */
function cut(line: string, header: readonly string[]): string[] {
  const loose = alignedCells(line);
  if (loose.length === header.length) return loose;
  const tabbed = line.split('\t').map((cell) => cell.trim());
  if (tabbed.length === header.length) return tabbed;
  if (loose.length > header.length) {
    const cells = pieces(line, /\t/).length >= header.length ? pieces(line, /\t/) : loose;
    return [...cells.slice(0, header.length - 1), cells.slice(header.length - 1).join(' ')];
  }
  // In a fold, a long entry may leave only one space before the next key.
  const cells: string[] = [];
  for (const cell of loose) {
    const space = cell.lastIndexOf(' ');
    const runsOn = space > 0 && header[cells.length + 1] === header[0] && isKey(cell.slice(space));
    cells.push(...(runsOn ? [cell.slice(0, space), cell.slice(space + 1)] : [cell]));
  }
  return cells;
}

const rowOf = (cells: readonly string[], at: number): GridRow => ({
  cells: cells.map((cell) => inlineText(withoutObsidian(cell))),
  line: at + 1,
});

/** The cells of a line that stands above keyed rows, if it is their header. */
export function headerCells(line: string): string[] | undefined {
  const text = line.trim();
  const cells = alignedCells(text);
  if (
    cells.length > 1 &&
    (text.includes('\t') || !/[.!?] {2}/.test(text)) &&
    cells.every((cell) => cell.length <= 60)
  ) {
    return /^ ?\t/.test(line) && !headsRolls(cells[0]!) ? ['', ...cells] : cells;
  }
  const [, die, rest] = /^((?:roll )?\S{2,12}|(?:die|dice) roll)(?: (\S.{0,80}))?$/i.exec(text) ?? [];
  if (die === undefined || !(startsWithDie(die) || /^(?:\w+ )?roll$/i.test(die))) return undefined;
  const isSentence = /^roll/i.test(die) && !/^\p{Lu}[^.:]*$/u.test(rest ?? 'Result');
  return isSentence || /^[*_]/.test(die)
    ? undefined
    : [die.replace(/:$/, ''), rest?.replace(/^[-–—:] /, '') ?? 'Result'];
}

interface Entry extends KeyedLine {
  readonly at: number;
}

const isBoundary = (line: string): boolean =>
  headingOf(line) !== undefined ||
  line.trimStart().startsWith('|') ||
  (/^table [\dIVX]+\b[.:*]*(?: \p{Lu}|$)/iu.test(line) && isCaption(line));

/** The row after `row`: the one whose key comes next, passing over wrapped lines that happen to start with a number. */
function nextEntry(lines: readonly string[], row: Entry, first: Entry, falling: boolean): Entry | undefined {
  let nearest: Entry | undefined;
  let [parted, strayed] = [false, false];
  for (let at = row.at + 1; at < Math.min(lines.length, row.at + LONGEST_ROW); at++) {
    const line = lines[at]!;
    const keyed = keyedLine(line, row.mark === '-');
    if (!keyed) {
      if (line.trim() === '') parted = true;
      else if (
        isBoundary(line) ||
        (startsWithDie(line) && headerCells(line) && keyedLine(lines[at + 1] ?? '')?.span?.min === first.span?.min)
      )
        break;
      else strayed ||= parted && row.rest.trim() !== '';
      continue;
    }
    // After "91-99%", "100%" is a total and not a chance.
    const last = row.span && row.key.endsWith('%') ? spanOf(keyed.key.replace(/%$/, '')) : undefined;
    if (follows(row.span, last)) return { ...keyed, span: last, at };
    const entry = { ...keyed, at };
    const alike = keyed.mark === row.mark || [keyed.mark, row.mark].every((mark) => mark.trim() === '');
    if (indentOf(line) > indentOf(lines[row.at]!) + 2 && !follows(row.span, keyed.span)) continue;
    if (follows(row.span, keyed.span) && (alike || !strayed)) return entry;
    const plain = keyed.mark !== ' ' || /^ \p{Lu}/u.test(keyed.rest);
    if (strayed) break;
    if (!alike || !keyed.span !== !row.span) continue;
    if (!keyed.span || (falling && follows(keyed.span, row.span))) return entry;
    if (keyed.key === '1' && row.key === '1' && keyed.mark === '.') return entry;
    const restarts = (keyed.span.min ?? 1) <= 1 || keyed.span.min === first.span!.min;
    // A slip such as 1, 2, 1, 4 is told from a new table by the row after it.
    const goesOn = follows(keyed.span, keyedLine(lines[at + 1] ?? '')?.span);
    if (restarts && (goesOn || (plain && at > row.at + 1))) break;
    if (plain || (keyed.span.min !== keyed.span.max && at === row.at + 1 && !/^ \p{Ll}/u.test(keyed.rest)))
      return entry;
    if (keyed.span.min! >= row.span!.min!) nearest ??= entry;
  }
  return nearest;
}

/** Where the last row's text ends. Only its look tells a wrapped line from the prose that follows the table. */
function endOfLast(lines: readonly string[], last: Entry, linesEach: number): number {
  let end = last.at + 1;
  for (let taken = 0; last.rest.trim() === '' && taken < Math.max(linesEach, 1); taken++) {
    const next = nextFilled(lines, end);
    // A row that was left blank must not take the heading or paragraph below it for its text.
    if (next >= lines.length || isBoundary(lines[next]!) || (linesEach === 0 && next > end)) break;
    end = next + 1;
  }
  for (; lines[end]?.trim() && end < last.at + LONGEST_ROW; end++) {
    const line = lines[end]!;
    if (isBoundary(line) || isOrder(line) || isRule(line) || /^[\^*†]|\t\S/.test(line.trim())) break;
    if (keyedLine(line)?.span?.min === 1 || (startsWithDie(line) && keyedLine(lines[end + 1] ?? ''))) break;
    const wraps =
      indentOf(line) > indentOf(lines[last.at]!) ||
      /^\p{Ll}/u.test(line) ||
      /(?:[,-]| (?:the|an?|of|and|to|with))$/.test(lines[end - 1]!);
    if (!wraps && (linesEach === 0 || isCaption(line) || lines[end - 1]!.length < 30)) break;
  }
  return Math.min(end, lines.length);
}

function isTable(entries: readonly Entry[], headed: boolean): boolean {
  const [first] = entries as [Entry];
  if (headed) return entries.length > 1 || (first.mark !== ' ' && first.span !== undefined);
  if (!first.span) return entries.length > 1 && entries.every(({ at }, i) => at === first.at + i);
  const spans = entries.map(({ span }) => span);
  const marked = first.mark !== ' ' || spans.some((span) => span!.min !== span!.max);
  if (entries.length < (marked || entries.every(({ rest }) => /^ \p{Lu}/u.test(rest)) ? 2 : 3)) return false;
  const inOrder = Math.max(continuity(spans), continuity(spans.toReversed()));
  return inOrder >= 0.5 || (marked && (first.span.min ?? 1) <= 2 && entries.every(({ at }, i) => at === first.at + i));
}

/**
 * Lines that each start with a key. With no grid they are only prose, as far as `end`. `header` is the cells of the
 * line above, if that looks like a header; `titled` says that a title there names a die.
 */
export function keyedRunAt(
  lines: readonly string[],
  start: number,
  header: readonly string[] | undefined,
  titled: boolean,
): Found | { grid?: undefined; end: number } | undefined {
  const keyed = keyedLine(lines[start]!, keyedLine(lines[start + 1] ?? '')?.mark === '-');
  if (!keyed) return undefined;
  const entries: Entry[] = [{ ...keyed, at: start }];
  const falling = (): boolean => entries.length === 1 || follows(entries.at(-1)!.span, entries.at(-2)!.span);
  for (let next; (next = nextEntry(lines, entries.at(-1)!, entries[0]!, falling()));) entries.push(next);
  if (!isTable(entries, header !== undefined || titled)) return { end: Math.max(entries.at(-1)!.at, start + 1) };
  const between = (i: number, end: number): number[] =>
    Array.from({ length: end - entries[i]!.at - 1 }, (_, n) => entries[i]!.at + 1 + n).filter(
      (at) => lines[at]!.trim() && !isRule(lines[at]!),
    );
  const wrapped = entries.slice(1).map(({ at }, i) => between(i, at));
  const leftBlank = entries.at(-1)!.rest.trim() === '' && Boolean(entries.at(-2)?.rest.trim());
  const linesEach = leftBlank ? 0 : (wrapped.findLast((more) => more.length > 0)?.length ?? 0);
  const end = endOfLast(lines, entries.at(-1)!, linesEach);
  wrapped.push(between(entries.length - 1, end));
  // A line with columns of its own is a row whose key cannot be read, and the referee should hear of it.
  const isRow = (at: number): boolean => keyed.mark === '\t' && /^\S[^\t]{0,15}\t\s*\S/.test(lines[at] ?? '');
  let past = end;
  while (isRow(past) && !headsRolls(alignedCells(lines[past]!)[0]!) && !keyedLine(lines[past]!))
    wrapped.at(-1)!.push(past++);
  const texts = entries.flatMap(({ key, rest, at, mark }, i) => {
    const more = wrapped[i]!.filter((line) => !isRow(line)).map((line) => lines[line]!.trim());
    // A page that is copied a cell to a line has as many lines in each row as its header has cells.
    const joint = rest.trim() === '' && more.length === (header?.length ?? 0) - 1 ? '\t' : ' ';
    const text = more.reduce(
      (sum, line) => `${sum}${BULLET.test(line) ? '<br>' : joint}${line.replace(BULLET, '')}`,
      more.length > 0 ? rest.trimEnd() : rest,
    );
    const own = { text: `${key}${mark === '\t' ? '' : '\t'}${mark === '\t' ? text : text.trimStart()}`, at };
    return [own, ...wrapped[i]!.filter(isRow).map((line) => ({ text: lines[line]!, at: line }))];
  });
  // Markdown numbers a list by itself, so its items may all be written "1.".
  const allOnes = entries.length > 1 && entries.every(({ key }) => key === '1');
  const rows = rowsOf(texts, header).map((row, i) =>
    allOnes ? { ...row, cells: row.cells.with(0, String(i + 1)) } : row,
  );
  const isList = !header && '.)'.includes(keyed.mark) && rows.every(({ cells }) => cells.length <= 2);
  return { grid: unrun({ source: isList ? 'list' : 'text', header, rows, line: start + 1 }), end: past };
}

function rowsOf(texts: readonly { text: string; at: number }[], header: readonly string[] | undefined): GridRow[] {
  const sample = texts.slice(0, 50).map(({ text }) => text);
  const width = alignedCells(sample[0]!).length;
  const lined = mostly(sample, (text) => alignedCells(text).length === width && !/[.!?] {2}/.test(text));
  const tabs = sample.reduce((most, text) => Math.max(most, pieces(text, /\t/).length), 2);
  const folded = header?.length === 2 && lined && width === 4 && isKey(alignedCells(sample[0]!)[2]!);
  const shape =
    header && !folded ? header : Array.from({ length: Math.max(lined ? width : 0, tabs) }, (_, i) => String(i));
  return texts.map(({ text, at }) => rowOf(cut(text, shape), at));
}

/** A fold copied from a PDF has only spaces in it: "1 Mine 11 Cave". Every line must hold the key that continues it. */
function unrun(grid: Grid): Grid {
  const { rows, header } = grid;
  const last = spanOf(rows.at(-1)!.cells[0]!)?.max;
  if (rows.length < 3 || last !== rows.length || rows.some(({ cells }) => cells.length !== 2)) return grid;
  const halves: GridRow[] = [];
  for (const [i, row] of rows.entries()) {
    const match = new RegExp(`^(.+?) (${last + i + 1})[.):]? (.+)$`).exec(row.cells[1]!);
    if (!match && i < rows.length - 1) return grid;
    halves.push(match ? { ...row, cells: [row.cells[0]!, ...match.slice(1)] } : row);
  }
  return {
    ...grid,
    source: 'text',
    header: header && [header[0]!, header[1]!.split(` ${header[0]} `)[0]!],
    rows: halves,
  };
}

/** Lines of columns with no keys before them, such as a grid of chances or ranges. */
export function alignedAt(lines: readonly string[], start: number): Found | undefined {
  const header = headerCells(lines[start]!);
  if (!header || alignedCells(lines[start]!).length < 2) return undefined;
  const tabbed = lines[start]!.trim().includes('\t');
  const isRow = (line: string): boolean =>
    tabbed ? line.trim().includes('\t') : alignedCells(line).length === header.length && !/[.!?] {2}/.test(line);
  const rows: GridRow[] = [];
  let end = start + 1;
  for (; end < lines.length && (isRule(lines[end]!) || isRow(lines[end]!)); end++) {
    if (!isRule(lines[end]!)) rows.push(rowOf(cut(lines[end]!, header), end));
  }
  const enough = header.slice(1).every(isKey) ? 1 : 2;
  return rows.length >= enough ? { grid: { source: 'text', header, rows, line: start + 1 }, end } : undefined;
}

/** A whole table on one line: "Contents: 1-2 Monster, 3 Trap, 4-6 Empty", or "Smells: 1. smoke 2. rot 3. roses". */
export function oneLineTable(line: string, at: number): { title: string; grid: Grid } | undefined {
  const [, title, rest] = /^([^:.]{1,60}): +(\(?0?1(?:[-–]\d+)?[.:)]? .*)$/.exec(line.trim()) ?? [];
  const entries = rest?.split(/[,;] (?=\(?\d)| (?=\(?\d{1,3}(?:[-–]\d{1,3})?[.)] )/).map((part) => keyedLine(part));
  if (!entries || entries.length < 3 || !entries.every((entry) => entry?.span)) return undefined;
  if (continuity(entries.map((entry) => entry!.span)) < 0.3) return undefined;
  const rows = entries.map((entry) => rowOf([entry!.key, entry!.rest], at));
  return { title: title!, grid: { source: 'list', header: undefined, rows, line: at + 1 } };
}
