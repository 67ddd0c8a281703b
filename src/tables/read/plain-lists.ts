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

const isShortEntry = ({ text }: TextLine): boolean => text.length <= 70 && !/[.:;,]$|^[#^!<]|^\*\*[^*]+:/.test(text);

/** "d12 This place was built by...", but not an entry such as "d6 goblins" or "2d4 Orcs". */
export const isForumTitle = (text: string): boolean =>
  /^[*_]{0,2}1?d\d{1,4}:? (?:\p{Lu}|\.\.|…)/u.test(text) && isCaption(text);

/** A spreadsheet quotes an entry that has a comma in it, even with only one column. */
function unquoted(text: string): string {
  if (!text.startsWith('"') || !text.endsWith('"') || !/[,";]/.test(text.slice(1, -1))) return text;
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

/** Whether lines are entries, and not paragraphs or one paragraph wrapped. */
function areEntries(lines: readonly TextLine[]): boolean {
  const wrapped = lines.filter(
    ({ text }, i) => text.length > 30 && !/[.!?]$/.test(text) && /^\p{Ll}/u.test(lines[i + 1]?.text ?? ''),
  );
  const sentences = lines.some(({ text }) => /\.(?: |$)/.test(text)) && lines.some(({ text }) => /^\p{Lu}/u.test(text));
  const letters = lines.reduce((sum, { text }) => sum + text.length, 0);
  if (lines.length < 2 || letters > lines.length * 250 || (sentences && wrapped.length * 4 >= lines.length))
    return false;
  return mostly(lines, ({ text }) => /[\p{L}\d]/u.test(text));
}

/** Lists under titles that name their dice, with or without blank lines between the entries. */
function forumLists(paragraphs: readonly TextLine[][]): PlainList[] {
  const groups: { title: string; blocks: TextLine[][] }[] = [];
  for (const paragraph of paragraphs) {
    groups.at(-1)?.blocks.push([]);
    for (const [i, line] of paragraph.entries()) {
      const group = groups.at(-1);
      const titles = isForumTitle(line.text) && (i === 0 || /(?:\.\.|…|:)\**$/.test(line.text));
      if (titles) groups.push({ title: line.text, blocks: [[]] });
      else group?.blocks.at(-1)!.push(line);
    }
  }
  return groups.flatMap(({ title, blocks }) => {
    const first = blocks.find((block) => block.length > 0) ?? [];
    const entries = first.length > 1 ? first : blocks.flat().slice(0, diceIn(title)[0]?.high);
    return areEntries(entries) ? [listOf(title, entries)] : [];
  });
}

/** "Names (d6)" over six lines, or "Names:" over short ones. */
function isTitled([title, ...entries]: readonly TextLine[]): boolean {
  if (entries.length < 2 || !isCaption(title!.text) || isForumTitle(title!.text)) return false;
  const counted = diceIn(title!.text).some(({ low, high }) => high - low + 1 === entries.length);
  return (counted && !startsWithDie(title!.text)) || (title!.text.endsWith(':') && entries.every(isShortEntry));
}

/** Unmarked lists in prose that holds no other table. With `headed`, the prose is all that stands under a heading. */
export function plainListsIn(prose: readonly TextLine[], headed: boolean): PlainList[] {
  const paragraphs = paragraphsOf(prose);
  const titled = paragraphs.filter(isTitled).map(([title, ...entries]) => listOf(title!.text, entries));
  const lists = [...forumLists(paragraphs), ...titled].sort((a, b) => a.grid.line - b.grid.line);
  if (lists.length > 0 || !headed) return lists;
  const lines = paragraphs.flat();
  const oneEach =
    paragraphs.length === 1 &&
    lines.length > 2 &&
    areEntries(lines) &&
    lines.every(({ text }) => /^[\p{Lu}\d{]/u.test(text));
  return oneEach || (lines.length > 1 && lines.every(isShortEntry)) ? [listOf(undefined, lines)] : [];
}

/** A whole file with an entry on each line, unless it reads as paragraphs. */
export function wholeFileLists(prose: readonly TextLine[]): PlainList[] {
  const paragraphs = paragraphsOf(prose);
  const lines = paragraphs.flat();
  const fewSentences = lines.length < 4 && paragraphs.length === lines.length && !lines.every(isShortEntry);
  if (!areEntries(lines) || fewSentences) return [];
  const [first, ...rest] = lines as [TextLine, ...TextLine[]];
  if (
    /^(?:results?|names?|items?|entry|entries|text|value|description|1?d\d+)$/i.test(first.text) &&
    !startsWithDie(rest[0]!.text)
  ) {
    return [listOf(undefined, rest)];
  }
  const apart = paragraphs.length === 2 && paragraphs[0]!.length === 1 && rest.length > 1;
  return [apart || first.text.endsWith(':') ? listOf(first.text, rest) : listOf(undefined, lines)];
}
