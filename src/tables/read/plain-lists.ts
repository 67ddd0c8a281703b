import Papa from 'papaparse';
import { diceIn, startsWithDie } from './die.ts';
import { type Grid, mostly } from './grid.ts';
import { isCaption, titleText } from './titles.ts';

export interface TextLine {
  readonly text: string;
  readonly line: number;
}

export interface PlainList {
  readonly title: string | undefined;
  readonly grid: Grid;
}

const isEntry = ({ text }: TextLine): boolean => text.length <= 70 && !/[.:;,]$|^[#^!<]|^\*\*[^*]+:/.test(text);

/** A spreadsheet quotes an entry that has a comma in it, even with only one column. */
function unquoted(text: string): string {
  if (!/^".*[,";].*"$/.test(text)) return text;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\0' });
  return errors.length === 0 ? data[0]![0]! : text;
}

function listOf(title: string | undefined, lines: readonly TextLine[]): PlainList {
  const rows = lines.map(({ text, line }) => ({ cells: [unquoted(text)], line }));
  return { title: title && titleText(title), grid: { source: 'list', header: undefined, rows, line: lines[0]!.line } };
}

function paragraphsOf(prose: readonly TextLine[]): TextLine[][] {
  const paragraphs: TextLine[][] = [[]];
  for (const { text, line } of prose) {
    if (text.trim()) paragraphs.at(-1)!.push({ text: text.trim(), line });
    else paragraphs.push([]);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** "d6 Names" over six lines, or "Names:" over short ones. */
function isTitled([title, ...entries]: readonly TextLine[]): boolean {
  if (entries.length < 2 || !isCaption(title!.text)) return false;
  const counted = diceIn(title!.text).some(({ low, high }) => high - low + 1 === entries.length);
  return counted || (title!.text.endsWith(':') && entries.every(isEntry));
}

/** Unmarked lists in prose that holds no other table. With `headed`, the prose is all that stands under a heading. */
export function plainListsIn(prose: readonly TextLine[], headed: boolean): PlainList[] {
  const paragraphs = paragraphsOf(prose);
  const titled = paragraphs.filter(isTitled).map(([title, ...entries]) => listOf(title!.text, entries));
  const lines = paragraphs.flat();
  if (titled.length > 0 || !headed) return titled;
  return lines.length > 1 && lines.every(isEntry) ? [listOf(undefined, lines)] : [];
}

/** A whole file with an entry on each line, unless it reads as paragraphs. */
export function wholeFileLists(prose: readonly TextLine[]): PlainList[] {
  const paragraphs = paragraphsOf(prose);
  const lines = paragraphs.flat();
  const wrapped = lines.filter(
    ({ text }, i) => text.length > 30 && !/[.!?]$/.test(text) && /^\p{Ll}/u.test(lines[i + 1]?.text ?? ''),
  );
  const sentences = lines.some(({ text }) => /\.(?: |$)/.test(text)) && lines.some(({ text }) => /^\p{Lu}/u.test(text));
  const letters = lines.reduce((sum, { text }) => sum + text.length, 0);
  if (lines.length < 2 || letters > lines.length * 250 || (sentences && wrapped.length * 4 >= lines.length)) return [];
  if (!mostly(lines, ({ text }) => /[\p{L}\d]/u.test(text))) return [];
  if (sentences && paragraphs.length * 3 > lines.length * 2 && lines.length < 4) return [];
  const [first, ...rest] = lines as [TextLine, ...TextLine[]];
  if (/^(?:results?|names?|items?|entry|entries|text|value|description)$/i.test(first.text))
    return [listOf(undefined, rest)];
  const apart = paragraphs.length === 2 && paragraphs[0]!.length === 1 && rest.length > 1;
  const titled =
    apart ||
    first.text.endsWith(':') ||
    (startsWithDie(first.text) && /^1?d\d+ \p{Lu}/u.test(first.text) && !rest.some(({ text }) => startsWithDie(text)));
  return [titled ? listOf(first.text, rest) : listOf(undefined, lines)];
}
