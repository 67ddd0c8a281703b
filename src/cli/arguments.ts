import { InvalidArgumentError } from 'commander';
import type { Settings } from '../campaign/settings.ts';
import { CONTENTS } from '../campaign/vocabulary.ts';
import type { Placement } from '../dungeon/dungeon.ts';

/** The options that most commands take, as commander gives them. */
export interface Shared extends Partial<Settings> {
  readonly seed?: string;
  readonly theme?: string;
  readonly tables?: readonly string[];
  readonly count: number;
  readonly json?: boolean;
}

export interface Saving {
  readonly output?: string;
  readonly force?: boolean;
}

export function integer(text: string): number {
  if (!/^\s*[+-]?(?:\d{1,15}|\d{1,3}(?:,\d{3}){1,4})\s*$/.test(text))
    throw new InvalidArgumentError('It must be a whole number.');
  return Number(text.replaceAll(',', ''));
}

export function positive(text: string): number {
  if (integer(text) < 1) throw new InvalidArgumentError('It must be 1 or more.');
  return integer(text);
}

export function decimal(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('It must be a number, such as 6 or 1.5.');
  return Number(text);
}

export function size(text: string): { columns: number; rows: number } {
  const [, columns, rows] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!columns || !rows) throw new InvalidArgumentError('Write it as columns by rows, such as 24x16.');
  return { columns: Number(columns), rows: Number(rows) };
}

export const list = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function word(text: string, earlier: ReadonlyMap<string, string> = new Map()): Map<string, string> {
  const [, from, to] = /^([^=]+)=(.+)$/.exec(text.toLowerCase()) ?? [];
  if (!from || !to) throw new InvalidArgumentError('Write it as the word and its meaning, such as bog=swamp.');
  return new Map([...earlier, [from.trim(), to.trim()]]);
}

export function placement(text: string, earlier: ReadonlyMap<number, Placement> = new Map()): Map<number, Placement> {
  const [, number, kind = '', words] = /^\s*(\d+)\s*=\s*(\w+)\s*(?::\s*(.*))?$/s.exec(text) ?? [];
  const contents = CONTENTS.find((known) => known === kind.toLowerCase());
  if (!contents)
    throw new InvalidArgumentError(`Write it like 17=monster:"Ogre king". The contents are ${CONTENTS.join(', ')}.`);
  if (earlier.has(Number(number))) throw new InvalidArgumentError(`Area ${number} is already fixed.`);
  return new Map([
    ...earlier,
    [Number(number), { contents, text: words?.replace(/^["“](.*)["”]$/s, '$1').trim() || undefined }],
  ]);
}
