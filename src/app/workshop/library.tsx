import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { builtInTables } from '../../content/built-in.ts';
import type { Table } from '../../tables/model.ts';
import { writeKey } from '../../tables/read/keys.ts';
import { counted } from '../../text/english.ts';
import { Field, Fold, usePaged } from './controls.tsx';

const wording = new WeakMap<Table, string>();
const wordsOf = (table: Table): string =>
  wording.getOrInsertComputed(table, () =>
    [table.name, table.about, ...table.rows.flatMap(({ cells }) => cells)].join('\n').toLowerCase(),
  );

/** Those with every word in their name, shortest first, and then those with every word somewhere. */
function matching(tables: readonly Table[], search: string): readonly Table[] {
  const words = search.toLowerCase().match(/\S+/g);
  if (!words) return tables;
  const holds = (text: string): boolean => words.every((word) => text.includes(word));
  const named = tables.filter(({ name }) => holds(name.toLowerCase())).sort((a, b) => a.name.length - b.name.length);
  return [...new Set([...named, ...tables.filter((table) => holds(wordsOf(table)))])];
}

function Rows({ table: { name, about, dice, independent, columns, rows } }: { readonly table: Table }): JSX.Element {
  const [shown, more] = usePaged(rows, 50);
  return (
    <div class="rows" tabIndex={0} role="group" aria-label={name}>
      {about && <p class="aside">{about}</p>}
      <table>
        <thead>
          <tr>
            {[independent ? 'Chance' : dice, ...columns].map((column) => (
              <th>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {[independent ? `${row.max ?? 100}%` : writeKey(row), ...row.cells].map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

interface Props {
  readonly own: readonly Table[];
  readonly onCopy: (table: Table) => void;
  readonly onTry: (table: Table) => void;
}

/** The campaign's own tables, and then the built-in ones. */
export function Library({ own, onCopy, onTry }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const found = useMemo(() => matching([...new Set([...own, ...builtInTables(own).all()])], search), [own, search]);
  const [shown, more] = usePaged(found, 40);
  return (
    <div class="library">
      <Field
        label="Search names and rows"
        wide
        placeholder="toll, inn names, goblin…"
        value={search}
        onChange={setSearch}
      />
      <p class="aside" role="status">
        {counted(found.length, 'table')}. A copy that keeps its name takes the original's place.
      </p>
      <ul>
        {shown.map((table) => (
          <li key={`${table.file} ${table.name}`}>
            <Fold
              summary={
                <>
                  {table.name}{' '}
                  <small>
                    {counted(table.rows.length, 'row')}
                    {own.includes(table) && ", this campaign's own"}
                  </small>
                </>
              }
            >
              <div class="actions">
                <button onClick={() => onCopy(table)}>Copy into the editor</button>
                <button onClick={() => onTry(table)}>Try it</button>
              </div>
              <Rows table={table} />
            </Fold>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
