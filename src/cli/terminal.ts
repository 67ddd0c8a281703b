import { once } from 'node:events';
import { styleText } from 'node:util';
import type { Block } from '../book/tree.ts';
import { printable, terminalText } from '../export/terminal.ts';
import { located, type Warning } from '../input/error.ts';

const MOST_WARNINGS = 20;
const CHUNK_LENGTH = 1 << 16;

export const columns = (): number => Math.max(40, Math.min(process.stdout.columns || 100, 120));

/** For standard error: progress, and whatever else is not the result. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function complain(message: string): void {
  tell(`error: ${message}`);
}

export function warn(warnings: readonly Warning[]): void {
  for (const warning of warnings.slice(0, MOST_WARNINGS)) tell(`warning: ${located(warning.message, warning)}`);
  if (warnings.length > MOST_WARNINGS) tell(`warning: and ${warnings.length - MOST_WARNINGS} more.`);
}

/** Writes results as fast as they are read, so that any number of them takes little memory. */
export async function print(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  try {
    for (const line of lines) {
      chunk += `${line}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
      chunk = '';
    }
  } finally {
    process.stdout.write(chunk);
  }
}

/** Prints each result as JSON or as text, as the options ask. */
export function report<T>(
  json: boolean | undefined,
  results: Iterable<T>,
  asText: (result: T) => string,
): Promise<void> {
  return print(Iterator.from(results).map((result) => (json ? JSON.stringify(result) : printable(asText(result)))));
}

export function blocksText(blocks: readonly Block[]): string {
  return terminalText(blocks, { columns: columns(), bold: (text) => styleText('bold', text) });
}

export function* times<T>(count: number, make: (index: number) => T): Generator<T> {
  for (let i = 0; i < count; i++) yield make(i);
}
