import { InputError } from '../input/error.ts';
import type { Table } from './model.ts';
import { NOTES } from './read/document.ts';
import { inlineText } from './read/inline.ts';
import { writeKey } from './read/keys.ts';
import { readTables } from './read/table-file.ts';
import { headingOf } from './read/titles.ts';
import { betweenBars, matchBraces } from './template/braces.ts';

/** Longer cells are left ragged, so that one long row does not widen all the others. */
const WIDEST_PADDED = 60;

/** Marchwarden's own Markdown, which reads back as the same tables. */
export function writeMarkdown(tables: readonly Table[]): string {
  return tables
    .map((table) => {
      const tidy = sectionOf(table, false);
      return readsBack(tidy, table) ? tidy : sectionOf(table, true);
    })
    .join('\n');
}

/** The reader guesses at folds, captions and the like. Where it would guess wrong, the table is marked to be read exactly. */
function readsBack(section: string, table: Table): boolean {
  const essence = ({ name, aliases = [], dice, independent, columns, rows, after = '' }: Table): string =>
    JSON.stringify([
      name,
      aliases,
      dice,
      independent,
      columns,
      after,
      rows.map(({ min, max, cells }) => [min, max, cells]),
    ]);
  try {
    const { tables, warnings } = readTables(section, '');
    return warnings.length === 0 && tables.map(essence).join() === essence(table);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function sectionOf(table: Table, exact: boolean): string {
  const { name, aliases = [], about, after } = table;
  const paragraphs = about
    ?.match(/\S[^\r\n\f\v\u0085\u2028\u2029]*/g)
    ?.map((paragraph) => (exact ? asEntities(paragraph, /^.|[|<\t]| {2}/gu) : paragraph));
  const notes = aliases.map((alias) => (/^[\w-]+$/.test(alias) ? `^${alias}` : NOTES.alias + inlineOf(alias)));
  if (after) notes.push(NOTES.after + inlineOf(after));
  const heading =
    !UNSEEN.test(name) && headingOf(`## ${name}`)?.text === name ? name : asEntities(name, /[^\p{L}\d ]|^ | $/gu);
  const blocks = [`## ${heading}`, ...(paragraphs ?? []), ...(exact ? [NOTES.exact] : []), gridOf(table), ...notes];
  return `${blocks.join('\n\n')}\n`;
}

function gridOf({ dice, independent, columns, rows }: Table): string {
  const lines = [
    [independent ? 'Chance of each' : dice, ...columns.map(cellOf)],
    ...rows.map((row) => [independent ? `${row.max ?? 100}%` : writeKey(row), ...row.cells.map(cellOf)]),
  ];
  const widths = lines[0]!.map((_, i) =>
    lines.reduce(
      (widest, { [i]: cell = '' }) => (cell.length > WIDEST_PADDED ? widest : Math.max(widest, cell.length)),
      3,
    ),
  );
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(' | ')} |`)
    .join('\n');
}

/** Characters that reading a file would change or drop. */
const UNSEEN = /[^\S \t]|[^\P{Cc}\t]|[\p{Cs}\u00AD\u200B]/u;

const asEntities = (text: string, troublesome: RegExp): string =>
  text.replace(troublesome, (found) => Array.from(found, (character) => `&#${character.codePointAt(0)};`).join(''));

const wholly = (text: string): string => asEntities(text, /[\\|`[<&{}\p{Cc}\u00AD\u200B]|[^\S ]|^ | $/gu);

function inlineOf(text: string, written = text): string {
  const tidy = written.replaceAll('\n', '<br>');
  return !UNSEEN.test(tidy) && inlineText(tidy) === text ? tidy : wholly(text);
}

function cellOf(text: string): string {
  if (!/[|{}`[]/.test(text)) return inlineOf(text);
  const closes = matchBraces(text);
  // A lone brace or backtick could pair with one in another cell.
  const lone = text.replace(/\\./gs, '').replace(/[^{}]+/g, '').length !== closes.size * 2;
  if (lone || /`|\[\[/.test(text)) return wholly(text);
  const parts = betweenBars(text, closes).map((stretch) => text.slice(...stretch));
  return inlineOf(text, parts.join('\\|'));
}
