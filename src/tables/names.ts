import type { Table } from './model.ts';

/** "Table III.A.: Path Width" has the label "Table III.A" and the title "Path Width". */
const LABELLED = /^(table (?:[ivx]+|\d+|[a-z])(?:[.-][a-z\d]{1,3})*)\.?\*?(?:\s*[:.–—-]\s*|\s+)(.+)$/;
/** "Table: Weather" and "d6 Weather" have the title "Weather". */
const PREFIXED = /^(?:table ?[:–—-]|\d*d[\d%]+:?) (.+)$/;

/** Names match whatever their case, spacing, quotation marks, closing stop or trailing "(d6)". */
export function nameKey(name: string): string {
  // Nearly every name is plain words.
  if (/^[a-z]+(?: [a-z]+)*$/i.test(name)) return name.toLowerCase();
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[\s_]+/g, ' ')
    .replace(/ ?\(\d*d[\d%]+\) ?$/, '')
    .replace(/^ |[ .:*]{1,9}$/g, '');
}

/** Everything that a table answers to besides its whole name. */
export function shortKeys(table: Table): string[] {
  const key = nameKey(table.name);
  const [, ...parts] = LABELLED.exec(key) ?? PREFIXED.exec(key) ?? [];
  return [...parts, ...(table.aliases ?? [])].map(nameKey);
}
