import { InputError, quoted, type Warning } from '../../input/error.ts';
import { LIMITS, refuseOver } from '../../input/limits.ts';
import { counted } from '../../text/english.ts';
import type { Grid } from '../model.ts';
import type { Place } from '../numbering.ts';
import { firstFew, placeKey, type Draft, type DraftHex, type DraftLine } from './draft.ts';
import { splitLabels } from './labels.ts';

/** `104.07` or `0407`, either with a level after it. */
const POINT = String.raw`(?:(-?\d{2,9})\.(-?\d{2,9})(?:\.(-?\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?)`;
const HEX_LINE = new RegExp(String.raw`^${POINT}:?(?=$|[\s"“])`);
const WAYPOINT = new RegExp(String.raw`${POINT}(?:(\s*[-\u2010-\u2015]\s*)(?=-?\d)|(?=$|\s))`, 'y');
const FENCE = /^(?:```+|~~~+)\s*(.*)/;

/** The libraries that come with Text Mapper. They hold pictures and no hexes. */
const LIBRARIES = /(?:^|\/)(?:gnomeyland|default|bright|gazetteer|apocalypse|traveller)(?:\.txt)?$/i;
/** In Text Mapper's libraries the coast is the pale water beside the land. */
const DIALECT = new Map([
  ['coast', 'shallows'],
  ['coastal', 'shallows'],
]);

export interface Point extends Place {
  readonly number: string;
  readonly level: number;
}

interface Statement {
  readonly text: string;
  readonly line: number;
}

function pointOf(match: RegExpExecArray): Point {
  const [column, row] = [match[1] ?? match[4]!, match[2] ?? match[5]!];
  const number = match[1] ? `${column}.${row}` : column + row;
  // Adding zero makes a plain zero of "-00".
  return { number, column: Number(column) + 0, row: Number(row) + 0, level: Number(match[3] ?? match[6] ?? 0) };
}

/** The hex number that a text starts with, and the rest of the text. */
export function leadingPoint(text: string): { point: Point; rest: string } | undefined {
  const match = HEX_LINE.exec(text);
  return match ? { point: pointOf(match), rest: text.slice(match[0].length) } : undefined;
}

function leadingPath(text: string): { points: Point[]; rest: string } | undefined {
  const points: Point[] = [];
  WAYPOINT.lastIndex = 0;
  for (let match; (match = WAYPOINT.exec(text));) {
    points.push(pointOf(match));
    if (!match[7]) return points.length > 1 ? { points, rest: text.slice(WAYPOINT.lastIndex) } : undefined;
  }
  return undefined;
}

/** The lines that hold the map: those of a note's first `text-mapper` block, or else all of them. */
function statementsOf(text: string, warnings: Warning[]): Statement[] {
  const all = text
    .replaceAll('&#45;', '-')
    .split(/\r\n?|\n/)
    .map((line, i) => ({ text: line.replace(/^[\s>\u200b]+/, '').trimEnd(), line: i + 1 }));
  const [opening, second] = all.filter((each) => /^text-?mapper/i.test(FENCE.exec(each.text)?.[1] ?? ''));
  if (!opening) return all;
  if (second) warnings.push({ line: second.line, message: 'The note holds several maps, and only the first is read.' });
  const block = all.slice(opening.line);
  const end = block.findIndex((each) => FENCE.test(each.text));
  return end < 0 ? block : block.slice(0, end);
}

function gridOf(statements: readonly Statement[]): Grid {
  const options = statements.flatMap(({ text }) => /^option\s+(\S+)/i.exec(text)?.[1]!.toLowerCase() ?? []);
  return {
    top: options.includes('horizontal') ? 'pointy' : 'flat',
    shifted: options.includes('swap-even-odd') ? 'odd' : 'even',
  };
}

/** Adds a line's words and labels to its hex, which earlier lines may have begun. */
function addToHex(hexes: Map<number, DraftHex>, point: Point, text: string, line: number): void {
  const { number, column, row } = point;
  const hex = hexes.getOrInsertComputed(placeKey(point), () => ({
    number,
    column,
    row,
    line,
    words: '',
    labels: [],
    notes: [],
  }));
  const { words, name, others } = splitLabels(text);
  if (words) hex.words = hex.words ? `${hex.words} ${words}` : words;
  if (name !== undefined && name !== hex.labels[0]) hex.labels.push(name);
  for (const other of others) hex.notes!.push(other);
  if (hexes.size > LIMITS.hexes.most) refuseOver('hexes', hexes.size, { line });
}

/** A table's row `01-20 Forest` is also a hex in row -20, but such hexes are scattered, as a map's never are. */
function areRanges(hexes: readonly Place[]): boolean {
  const ranges = hexes.filter(({ column, row }) => column > 0 && -row > column);
  const spread = new Set(ranges.map(({ column }) => column)).size * new Set(ranges.map(({ row }) => row)).size;
  return ranges.length * 2 > hexes.length && ranges.length * 2 <= spread;
}

/** Reads a Text Mapper map, or gives nothing when no line of the text is a hex. */
export function draftTextMapper(text: string): Draft | undefined {
  const warnings: Warning[] = [];
  const statements = statementsOf(text, warnings);
  const levels = new Map<number, Map<number, DraftHex>>();
  const paths: (DraftLine & { level: number })[] = [];
  const [includes, unread]: [Statement[], Statement[]] = [[], []];
  for (const statement of statements) {
    const { text: source, line } = statement;
    if (/^include\s/i.test(source)) includes.push({ text: source.slice('include'.length).trim(), line });
    if (!/^-?\d/.test(source)) continue;
    const path = leadingPath(source);
    const hex = path ? undefined : leadingPoint(source);
    if (hex)
      addToHex(
        levels.getOrInsertComputed(hex.point.level, () => new Map()),
        hex.point,
        hex.rest,
        line,
      );
    else if (path) {
      const { words, name } = splitLabels(path.rest);
      const word = words.toLowerCase().replace(/(?: left| right)?(?: [\d.]+%)?$/, '');
      paths.push({ word, name, line, waypoints: path.points, level: path.points[0]!.level });
    } else unread.push(statement);
  }
  const foreign = includes.filter((include) => !LIBRARIES.test(include.text));
  if (levels.size === 0) {
    if (!foreign[0]) return undefined;
    throw new InputError(`The map has no hexes of its own, and ${neverOpened(foreign)}`, foreign[0]);
  }
  if (areRanges([...(levels.get(0)?.values() ?? [])])) return undefined;
  const surface = [...levels.keys()].reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
  if (foreign[0]) warnings.push({ line: foreign[0].line, message: `The map is read alone: ${neverOpened(foreign)}` });
  if (levels.size > 1) warnings.push({ message: `The map has ${levels.size} levels, and only the surface is read.` });
  if (unread[0]) warnings.push(warnOfUnread(unread));
  return {
    grid: gridOf(statements),
    hexes: [...levels.get(surface)!.values()],
    lines: paths.filter(({ level }) => level === surface),
    dialect: DIALECT,
    warnings,
  };
}

function neverOpened(includes: readonly Statement[]): string {
  const names = firstFew(includes.map(({ text }) => quoted(text)));
  return `an include is never opened (${names}). If it holds hexes, paste them into this file.`;
}

function warnOfUnread(unread: readonly Statement[]): Warning {
  const { text, line } = unread[0]!;
  const message =
    `Skipped ${counted(unread.length, 'line')} with a number that is no hex or path, such as ${quoted(text)}. ` +
    'Write a hex as 0407 or 104.07, and a path as 0407-0508.';
  return { line, message };
}
