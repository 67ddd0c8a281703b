import { builtInTables } from '../content/built-in.ts';
import { InputError } from '../input/error.ts';
import type { Table } from '../tables/model.ts';
import { writeKey } from '../tables/read/keys.ts';
import { DEFAULT_THEME } from './theme.ts';
import { SETTINGS } from './warnings.ts';

const pipeTable = (header: readonly string[], rows: readonly (readonly string[])[]): string[] =>
  [header, header.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);

const withDice = ({ dice, columns, rows }: Table): string[] =>
  pipeTable(
    [dice.replace(/^1d/, 'd'), ...columns],
    rows.map((row) => [writeKey(row), ...row.cells]),
  );

function bodyOf(section: string, columns: readonly string[]): string[] {
  const usual = (): Table => builtInTables().get(`${DEFAULT_THEME}: ${section}`).table;
  if (columns.length === 0) return withDice(usual());
  if (section !== 'About') return columns.length === 1 ? ['-'] : pipeTable(columns, [columns.map(() => '')]);
  const values = new Map(usual().rows.map(({ cells: [setting, value] }) => [setting, value]));
  values.delete('Summary');
  return pipeTable(
    columns,
    SETTINGS.map((setting) => [setting, values.get(setting) ?? '']),
  );
}

/** A blank theme as Markdown, which loads as it stands. Its hints are comments, so that none is taken for a row. */
export function themeForm(name: string): string {
  const title = name.replace(/\s+/g, ' ').trim();
  if (title === '') throw new InputError('A theme needs a name, such as "Goblin Cellars".');
  const blocks = builtInTables()
    .get('Theme Form')
    .table.rows.map(({ cells: [section = '', columns = '', hint] }, i) => [
      i === 0 ? `# ${title}` : `## ${section}`,
      ...(hint ? [`<!-- ${hint} -->`] : []),
      ...(i === 0 ? [] : bodyOf(section, columns.split(', ').filter(Boolean))),
    ]);
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
