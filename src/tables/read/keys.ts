import type { Row } from '../model.ts';

/** A run of totals. `null` is an open end. */
export type Run = Pick<Row, 'min' | 'max'>;

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?!\d)`;
const NUMBER = String.raw`[-+]?${DIGITS}`;
const LESS = '(?:less|lower|under|below|fewer)';
const MORE = '(?:more|higher|over|above|greater|better|up)';
const CLOSED = new RegExp(String.raw`^(${NUMBER})(?: ?(?:-{1,2}|to|\.{2,3}|…|~) ?(${NUMBER}))?( ?\+)?$`);
const OPEN: readonly (readonly [RegExp, (total: number) => Run])[] = [
  [
    new RegExp(`^(?:(?:<=|≤|up to) ?(${NUMBER})|(${NUMBER}) ?(?:-|(?:or|and) ${LESS}))$`),
    (max) => ({ min: null, max }),
  ],
  [new RegExp(`^(?:(?:>=|≥) ?(${NUMBER})|(${NUMBER}) ?(?:or|and|&) ${MORE})$`), (min) => ({ min, max: null })],
  [new RegExp(`^(?:<|under|below|less than) ?(${NUMBER})$`), (total) => ({ min: null, max: total - 1 })],
  [new RegExp(`^(?:>|over|above|more than) ?(${NUMBER})$`), (total) => ({ min: total + 1, max: null })],
];
const BETWEEN_RUNS = /,(?!\d{3}(?!\d)) ?(?:or |and )?| (?:or|and|&) (?=\d)/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const LONGEST_KEY = 120;

/** Percentile dice show 100 as 00. */
const totalOf = (digits: string): number =>
  /^0{2,4}$/.test(digits) ? 10 ** digits.length : Number(digits.replaceAll(',', '')) + 0;

/** Sites wrap keys and headers in HTML to style them. */
export const untagged = (text: string): string =>
  text.replace(/<sup>[^<>]{0,9}<\/sup>|<\/?(?:span|b|i|u|a|em|strong|center|div|nobr)(?: [^<>]{0,99})?>/gi, '');

/** A key without its bold, brackets, list stop or footnote, and with one kind of dash and space. */
function bare(written: string): string {
  return untagged(written)
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[*_`\\†‡"']/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ (#[]+|^=|[ .:)\]]+$/g, '')
    .replace(/(?<=\d)\.00?$/, '')
    .replace(/^(\d+) ?%?( ?- ?\d+) ?%$/, '$1$2');
}

function runsOf(text: string): Run[] | undefined {
  const [, low, high, open] = CLOSED.exec(text) ?? [];
  if (low !== undefined) {
    const [min, max] = [totalOf(low), open ? null : totalOf(high ?? low)];
    const wraps = low.startsWith('00') && max !== null && min > max && min >= 100;
    return wraps
      ? [
          { min: 1, max },
          { min, max: min },
        ]
      : [{ min, max }];
  }
  for (const [pattern, run] of OPEN) {
    const match = pattern.exec(text);
    if (match) return [run(totalOf(match[1] ?? match[2]!))];
  }
  return undefined;
}

/** The runs that a key such as `01–04`, `19+` or `1,3,5` stands for, or nothing when it is other text. */
export function parseKey(written: string): Run[] | undefined {
  if (/^[1-9]\d{0,8}$/.test(written)) return [{ min: Number(written), max: Number(written) }];
  if (written.length > LONGEST_KEY || !/\d/.test(written)) return undefined;
  const runs = bare(written).split(BETWEEN_RUNS).map(runsOf);
  return runs.every((run) => run !== undefined) ? runs.flat() : undefined;
}

export const isKey = (written: string): boolean => parseKey(written) !== undefined;

/** A spreadsheet turns the range 1-3 into "3-Jan", "1-Mar" or "1/3/2027". This turns it back. */
export function undated(written: string): string | undefined {
  const named = /^(?:(\d\d?)[- ]([a-z]{3})|([a-z]{3})[- ](\d\d?))$/.exec(written.toLowerCase());
  const numbered = /^(?:(\d\d?)[/.](\d\d?)[/.]20\d\d|20\d\d-(\d\d)-(\d\d))(?:[ T]0?0:00(?::00)?)?$/.exec(written);
  const parts = (named ?? numbered)?.slice(1).filter((part) => part !== undefined);
  const ends = parts?.map((part) => Number(part) || MONTHS.indexOf(part) + 1);
  return ends?.every((end) => end > 0) ? `${Math.min(...ends)}-${Math.max(...ends)}` : undefined;
}

export function parsePercent(written: string): number | undefined {
  const digits = written.length < 20 ? /^(\d{1,3}(?:\.\d{1,4})?) ?%$/.exec(bare(written))?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

/** A dash or a blank, which stands for "no such roll". */
export const isNil = (cell: string): boolean => /^\\?[\p{Pd}−]{0,3}$/u.test(cell);

/** From a key's first total to its last. */
export function spanOf(written: string): Run | undefined {
  const runs = parseKey(written);
  return runs && { min: runs[0]!.min, max: runs.at(-1)!.max };
}

/** Whether one key takes up where another left off. On a d66, 21 follows 16, and on a d10, 0 follows 9. */
export function follows(before: Run | undefined, next: Run | undefined): boolean {
  if (!before || !next || before.max === null || next.min === null) return false;
  const step = next.min - before.max;
  if (step === 1) return true;
  if (next.min === 0) return /^9+$/.test(String(before.max));
  return (step === 5 && /^[1-6]{0,1}[1-5]6$/.test(String(before.max))) || (step === 45 && before.max % 100 === 66);
}

/** The share of keys, from 0 to 1, that take up where the one before left off. */
export function continuity(spans: readonly (Run | undefined)[]): number {
  if (spans.length < 2) return spans[0] ? 1 : 0;
  return spans.filter((span, i) => follows(spans[i - 1], span)).length / (spans.length - 1);
}

export function writeKey({ min, max }: Run): string {
  if (min === null) return max === null ? 'any' : `${max} or less`;
  if (max === null) return `${min}+`;
  return min === max ? `${min}` : `${min}${min < 0 || max < 0 ? ' to ' : '-'}${max}`;
}

/** A line of text that starts with a key. */
export interface KeyedLine {
  readonly key: string;
  /** Nothing for a percentage. */
  readonly span: Run | undefined;
  /** What parts the key from its text: a stop, bracket, colon or dash, a tab for any wide gap, or a space. */
  readonly mark: string;
  /** With any tabs that follow the key. */
  readonly rest: string;
}

function keyedLinePattern(rangeDash: string): RegExp {
  const ending = String.raw`\+|%|[-–](?=\t| {2})| (?:or|and) (?:${LESS}|${MORE})\b`;
  const run = String.raw`(?:[<>≤≥]=? ?|[-−–])?${DIGITS}(?:%?(?:${rangeDash}| to )-?${DIGITS})?(?:${ending})?`;
  const mark = String.raw`\\?[.):\]]{1,2}(?!\d)| {0,3}[\p{Pd}=:](?= |(?!d\d)\p{Lu})`;
  const pattern = String.raw`^\s{0,40}(\*\*|__)?[(\[]?(${run}(?:, ?${run}){0,19})(\*\*|__)?(?:(${mark})(\*\*|__)?|(?=\s|$))`;
  return new RegExp(pattern, 'u');
}

const KEYED_LINE = keyedLinePattern(String.raw` ?[\p{Pd}−] ?`);
const DASHED_LINE = keyedLinePattern(String.raw`[\p{Pd}−]`);

/** Among rows written "2 - Wolves", `dashed` reads "3 - 10 gold" as row 3, and not as a range. */
export function keyedLine(line: string, dashed = false): KeyedLine | undefined {
  const match = (dashed ? DASHED_LINE : KEYED_LINE).exec(line);
  if (!match) return undefined;
  const [whole, opens, key, closes, stop, closesLate] = match;
  const span = spanOf(key!);
  if (!span && parsePercent(key!) === undefined) return undefined;
  const rest = line.slice(whole.length);
  const mark = stop?.at(-1)!.replace(/\p{Pd}/u, '-') ?? (/^ ?\t|^ {2}/.test(rest) ? '\t' : ' ');
  return { key: key!, span, mark, rest: opens && !closes && !closesLate ? ` ${opens}${rest.trimStart()}` : rest };
}
