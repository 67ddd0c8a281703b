import { parseAllDocuments } from 'yaml';
import { InputError, quoted } from '../../input/error.ts';
import type { Row } from '../model.ts';
import { inferDice, rollable } from './die.ts';
import { foundryText, isTableLink, linkTo } from './foundry-text.ts';
import type { Shelf } from './shelf.ts';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const wordsOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
const lineAt = (text: string, at: number): number => text.slice(0, at).split('\n').length;

export const isJson = (text: string): boolean =>
  /^\s*(?:\/\/.*\n\s*){0,20}(?:\[\s*){0,3}(?:\{\s*["}]|\[\s*["\]])/.test(text);
export const isYaml = (text: string): boolean =>
  /^[ -]{0,8}["']?results["']?:/m.test(text) && /^[ -]{0,12}["']?(?:name|range|formula)["']?:/m.test(text);

const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/.*|,(?=\s{0,200}[\]}])/g;

/** Old exports have raw control characters in their strings, and edited ones have comments and trailing commas. */
function parseJson(text: string): unknown {
  const blanked = text.replace(STRING_OR_SLIP, (found) => (found.startsWith('"') ? found : ' '.repeat(found.length)));
  return JSON.parse(blanked.replace(/\p{Cc}/gu, ' '));
}

function jsonDocuments(text: string): unknown[] {
  try {
    return [parseJson(text)];
  } catch (error) {
    const lines = text.split('\n');
    const filled = lines.filter((line) => line.trim());
    if (filled.length > 1 && filled[0]!.startsWith('{') && filled[0]!.trimEnd().endsWith('}'))
      return packDocuments(lines);
    const at = /position (\d+)/.exec(String(error))?.[1];
    throw brokenJson(lineAt(text.trimEnd(), at ? Number(at) : text.length), at !== undefined);
  }
}

function brokenJson(line: number, exact = true): InputError {
  const problem = `The JSON is broken or cut short${exact ? ' here' : ''}. Look for a stray comma, comment or quotation mark, or export the table again.`;
  return new InputError(problem, exact ? { line } : {});
}

/** A `.db` pack has a document on each line, and a later line replaces or deletes an earlier one. */
function packDocuments(lines: readonly string[]): unknown[] {
  const documents = new Map<unknown, unknown>();
  for (const [i, line] of lines.entries()) {
    if (line.trim() === '') continue;
    let document;
    try {
      document = parseJson(line);
    } catch {
      throw brokenJson(i + 1);
    }
    documents.set((isFields(document) && document._id) || i, document);
  }
  return [...documents.values()];
}

function yamlDocuments(text: string): unknown[] {
  return parseAllDocuments(text, { uniqueKeys: false, logLevel: 'silent' }).map((document) => {
    const [error] = document.errors;
    const broken = (cause: string, line?: number): InputError =>
      new InputError(`The YAML cannot be read: ${cause}. Mend it, or export the table again.`, { line });
    if (error) throw broken(error.message.split(/ at line|\n/)[0]!, error.linePos?.[0].line);
    try {
      return document.toJS() as unknown;
    } catch (cause) {
      throw broken((cause as Error).message);
    }
  });
}

/** Importers' files give a result as its text alone, or have `entries` in place of `results`. */
const isEntry = (entry: unknown): boolean => typeof entry === 'string' || (isFields(entry) && 'text' in entry);
const isId = (result: unknown): boolean => typeof result === 'string' && /^(?!.[a-z]*$)[A-Za-z\d]{16}$/.test(result);

/** Tables wherever they stand, in order: alone, in an array, or inside an adventure or a pack. */
function gather(documents: readonly unknown[]): { tables: Fields[]; loose: Map<string, Fields> } {
  const [tables, loose, seen] = [[] as Fields[], new Map<string, Fields>(), new Set<unknown>()];
  for (const waiting = documents.toReversed(); waiting.length > 0;) {
    const value = waiting.pop();
    if (!isFields(value) || seen.has(value)) continue;
    seen.add(value);
    if (Array.isArray(value.results)) tables.push(value);
    else if (Array.isArray(value.entries) && value.entries.every(isEntry))
      tables.push({ name: value.title, ...value, results: value.entries });
    else if (Array.isArray(value.range)) loose.set(wordsOf(value._id), value);
    else for (const inner of Object.values(value).reverse()) waiting.push(inner);
  }
  return { tables, loose };
}

/** Versions are told apart by their fields: `text` until 12, then `name` and `description`. */
function cellsOf(result: Fields): [string, string] {
  const name = wordsOf(result.text) || wordsOf(result.name);
  const description = foundryText(wordsOf(result.description));
  const uuid = wordsOf(result.documentUuid);
  const collection = wordsOf(result.documentCollection ?? result.collection);
  const id = uuid.split('.').at(-1) || wordsOf(result.documentId ?? result.resultId);
  const links =
    result.type !== 0 &&
    result.type !== 'text' &&
    (id || name) &&
    isTableLink(uuid || (collection.includes('.') ? `Compendium.${collection}.${id}` : collection));
  const text = links ? linkTo(id, name) : foundryText(name);
  return text && text !== description ? [text, description] : [description, ''];
}

function rangeOf({ range, rangeL, rangeH }: Fields): [number, number] | undefined {
  const ends = (Array.isArray(range) ? range : [rangeL, rangeH]).map((end) =>
    wordsOf(end) === '' ? NaN : Number(end),
  );
  return ends.length > 0 && ends.every((end) => Math.abs(end) < 1e15 && Number.isInteger(end))
    ? [ends[0]!, ends.at(-1)!]
    : undefined;
}

/** Foundry draws every result that a total falls in, so results with the same range are one row. */
function rowsOf(results: readonly Fields[], lines: ReadonlyMap<unknown, number>, shelf: Shelf): Row[] {
  const weighted = !results.some(rangeOf);
  const rows = new Map<string, Row>();
  let used = 0;
  for (const result of results) {
    const [cells, line] = [cellsOf(result), lines.get(result)];
    const weight = Math.min(Math.max(Math.round(Number(wordsOf(result.weight))) || 1, 1), 1e6);
    const [min, max] = weighted ? [used + 1, (used += weight)] : (rangeOf(result) ?? []);
    if (min === undefined || max === undefined) {
      shelf.warn(
        line,
        `The result ${quoted(cells[0])} is left out, because it has no range. Give it one, such as [1, 3].`,
      );
      continue;
    }
    const same = rows.get(`${min} ${max}`);
    const joined = cells.map((cell, i) =>
      same?.cells[i] && cell ? `${same.cells[i]}; ${cell}` : same?.cells[i] || cell,
    );
    rows.set(`${min} ${max}`, { min, max, cells: joined, line: same?.line ?? line });
  }
  return [...rows.values()].sort((a, b) => a.min! - b.min!);
}

/** Parsers give no positions, but each result has one `range`, and they come in the order written. */
function linesOf(text: string, results: readonly unknown[]): Map<unknown, number> {
  const lines = text
    .split('\n')
    .flatMap((line, i) => (line.match(/(?<![\w\\])["']?range["']? ?:/g) ?? []).map(() => i + 1));
  return new Map(lines.length === results.length ? results.map((result, i) => [result, lines[i]!]) : []);
}

/** An export loses its `_id`, but keeps where it came from. */
function idsOf(table: Fields): string[] {
  const at = (...path: string[]): string =>
    wordsOf(path.reduce((value: unknown, key) => (isFields(value) ? value[key] : undefined), table));
  const uuids = [
    at('_id'),
    at('_stats', 'exportSource', 'uuid'),
    at('_stats', 'compendiumSource'),
    at('flags', 'core', 'sourceId'),
  ];
  return uuids.map((uuid) => uuid.split('.').at(-1)!).filter(Boolean);
}

function addTable(table: Fields, results: readonly Fields[], lines: ReadonlyMap<unknown, number>, shelf: Shelf): void {
  const name = wordsOf(table.name).replace(/\s+/g, ' ') || shelf.untitled;
  const rows = rowsOf(results, lines, shelf);
  const line = lines.get(results[0]);
  if (rows.length === 0) return shelf.warn(line, `The table ${quoted(name)} has no results, so it is left out.`);
  const formula = wordsOf(table.formula);
  const dice = rollable(formula.replace(/\[[^[\]]*\]|[+-] ?@[\w.]+/g, ''))?.notation ?? inferDice(rows);
  if (formula && dice !== formula)
    shelf.warn(
      line,
      `The formula ${quoted(formula)} of ${quoted(name)} cannot be rolled as it is, so ${dice} is used.`,
    );
  const described = rows.some(({ cells }) => cells[1]);
  shelf.add({
    name,
    aliases: idsOf(table),
    about: foundryText(wordsOf(table.description)),
    dice,
    columns: described ? ['Result', 'Description'] : ['Result'],
    rows: described ? rows : rows.map((row) => ({ ...row, cells: [row.cells[0]!] })),
    line,
  });
}

/** Reads Foundry VTT roll tables of any version. A bare array of strings is a list. */
export function readFoundry(text: string, shelf: Shelf): void {
  const documents = isJson(text) ? jsonDocuments(text) : yamlDocuments(text);
  const [first] = documents;
  if (Array.isArray(first) && first.length > 0 && first.every((entry) => typeof entry === 'string')) {
    const rows = first.map((entry: string) => ({ cells: [entry.trim()], line: 1 }));
    return shelf.addGrid({ source: 'list', header: undefined, rows, line: 1 }, { name: shelf.untitled });
  }
  const { tables, loose } = gather(documents);
  if (tables.length === 0) {
    throw new InputError(
      'This is not a Foundry roll table: nothing in it has "results". In Foundry, right-click the table and choose Export Data.',
    );
  }
  const lines = linesOf(
    text,
    tables.flatMap((table) => table.results as unknown[]),
  );
  for (const table of tables) {
    const written = table.results as unknown[];
    const byId = written.every(isId);
    const results = written.map((result) =>
      byId ? loose.get(result as string) : isFields(result) ? result : { text: result },
    );
    if (results.every(isFields)) addTable(table, results, lines, shelf);
    else
      shelf.warn(
        undefined,
        `The table ${quoted(wordsOf(table.name))} is left out, because its results are not in this file, only their ids. Export it from Foundry instead.`,
      );
  }
}
