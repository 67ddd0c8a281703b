import { decodeText } from '../../input/decode.ts';
import { blaming, InputError, type Warning } from '../../input/error.ts';
import { refuseOver } from '../../input/limits.ts';
import type { Table } from '../model.ts';
import { isChartopia, readChartopia } from './chartopia.ts';
import { readDocument } from './document.ts';
import { isJson, isYaml, readFoundry } from './foundry.ts';
import { readSheet, separatorOf } from './sheet.ts';
import { Shelf } from './shelf.ts';
import { webAsMarkdown } from './web.ts';

export interface TableFile {
  /** The file's top heading, if it has one. */
  readonly title: string | undefined;
  readonly tables: Table[];
  readonly warnings: Warning[];
}

/** By the first bytes, read as Latin-1. */
const NOT_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'This is a PDF. Copy the table from it, and paste that into a text file.'],
  [
    /^(?:PK\p{Cc}{2}|\xd0\xcf.\xe0)/su,
    'This is a workbook, a document or a zip archive. Save the table as CSV or as plain text.',
  ],
  [/^\{\\rtf/, 'This is rich text. Save it as plain text.'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a)/, 'This is a picture. Type or paste the table into a text file.'],
];

/** Reads every table in a file, choosing the format by its content. */
export function readTables(content: Uint8Array | string, file: string): TableFile {
  refuseOver('tableBytes', content.length, { file });
  const shelf = new Shelf(file);
  const title = blaming({ file }, () => readText(unfenced(textOf(content)), shelf));
  const { tables, warnings } = shelf;
  if (tables.length > 0) return { title, tables, warnings };
  const [cause] = warnings;
  const mend =
    'Write a row on each line, such as "1-3 Goblins", or use a Markdown table or list, CSV, or a Foundry export.';
  throw new InputError(`No table was found. ${cause?.message ?? mend}`, cause ?? { file });
}

function textOf(content: Uint8Array | string): string {
  const start = typeof content === 'string' ? content.slice(0, 16) : String.fromCharCode(...content.subarray(0, 16));
  const problem = NOT_TEXT.find(([signature]) => signature.test(start))?.[1];
  if (problem) throw new InputError(problem);
  const text = typeof content === 'string' ? content : decodeText(content);
  const sample = text.slice(0, 4000);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > sample.length / 25) {
    throw new InputError('This is not a text file. Give tables as text, Markdown, CSV or a Foundry export.');
  }
  if (text.trim() === '') throw new InputError('The file is empty. Put a table in it.');
  const terminalColours = /\p{Cc}(?<!\s)\[[\d;]{1,20}m/gu;
  return text
    .replace(terminalColours, '')
    .replace(/\r{1,2}\n|[\r\f\v\u0085]/g, '\n')
    .replace(/[\uFEFF\u200B\u00AD]|[^\P{Cc}\s]/gu, '')
    .replace(/[\u00A0\u2007\u202F\u2028\u2029]/g, ' ');
}

/** A file that is one fenced block, as copied from a chat or a manual, means what is inside the fence. */
function unfenced(text: string): string {
  const [before, inside, after, ...more] = text.split(/^```.*$/m);
  return after?.trim() === '' && before!.trim() === '' && more.length === 0 ? before! + inside! : text;
}

/** Only a document has a title. */
function readText(text: string, shelf: Shelf): string | undefined {
  if (isJson(text) || isYaml(text)) readFoundry(text, shelf);
  else if (isChartopia(text)) readChartopia(text, shelf);
  else {
    const document = webAsMarkdown(text);
    const separator = separatorOf(document);
    if (!separator) return readDocument(document, shelf);
    readSheet(text, separator, shelf);
  }
  return undefined;
}
