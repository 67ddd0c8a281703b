import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { flatDie } from '../../dice/ranges.ts';
import { PROP_KINDS } from '../../plan/vocabulary.ts';
import { writeKey } from '../../tables/read/keys.ts';
import { Field, Fold, usePaged } from './controls.tsx';
import { type Entry, type Guide, type Part, partOf, runsOf, usualTable } from './sheet.ts';

/** Columns that hold a word or a figure. */
const BRIEF = /^(?:size|ac|hd|mv|ml|pounds|dangerous|about|feet)$/i;
/** Those that hold a sentence or more. */
const LENGTHY = /^(?:look|effect|special|dressing|clue)$/i;

export interface PartProps {
  readonly part: Part;
  /** Nothing for a table of the theme's that is no section. */
  readonly guide: Guide | undefined;
  /** The messages for a row, or for -1 the heading. */
  readonly warningsAt: (row: number) => readonly string[];
  readonly idAt: (row: number) => string;
  readonly onChange: (part: Part) => void;
}

export const Warnings = ({ messages }: { readonly messages: readonly string[] }): JSX.Element => (
  <>
    {messages.map((message) => (
      <p class="problem">{message}</p>
    ))}
  </>
);

/** The rows of one section of a theme, to add, change, reorder and remove. */
export function PartRows({ part, guide, warningsAt, idAt, onChange }: PartProps): JSX.Element {
  const { section, dice, columns, entries } = part;
  const [shown, more] = usePaged(entries, 100);
  const runs = runsOf(part);
  const ranged = dice.trim() !== '';
  const isFixed = guide?.columns.length === 0;

  // Rows are told apart by position, so the focus has to be sent after one that moves.
  const wanted = useRef<{ id: string; selector: string }>(undefined);
  useLayoutEffect(() => {
    const { id = '', selector = '' } = wanted.current ?? {};
    wanted.current = undefined;
    document
      .getElementById(id)
      ?.querySelector<HTMLElement>(selector)
      ?.focus({ preventScroll: selector === '.add' });
  });
  const set = (changed: Entry[], row?: number, selector = 'textarea'): void => {
    if (row !== undefined) wanted.current = { id: idAt(row), selector };
    onChange({ ...part, entries: changed });
  };
  const change = (i: number, changed: Partial<Entry>): void => set(entries.with(i, { ...entries[i]!, ...changed }));
  // The ranges stay in order, and the words change places.
  const raise = (i: number): void => {
    const [above, below] = [entries[i - 1]!, entries[i]!];
    const swapped = entries.toSpliced(i - 1, 2, { ...above, cells: below.cells }, { ...below, cells: above.cells });
    set(swapped, i - 1, i > 1 ? '.raise' : 'textarea');
  };
  const [removed, setRemoved] = useState<{ i: number; entry: Entry; left: Entry[] }>();
  const remove = (i: number): void => {
    const left = entries.toSpliced(i, 1);
    setRemoved({ i, entry: entries[i]!, left });
    set(left, -1, '.add');
  };
  const blank = { key: '', cells: columns.map(() => '') };

  if (isFixed && entries.length === 0) {
    return (
      <button onClick={() => onChange(partOf(section, usualTable(section), []))}>
        Change the default theme's dice
      </button>
    );
  }
  return (
    <div id={idAt(-1)}>
      <p class="aside">{isFixed ? "Keep each row's first words, and change the ranges." : guide?.hint}</p>
      <Warnings messages={warningsAt(-1)} />
      <ol class="entries">
        {shown.map(({ key, cells }, i) => {
          const row = `${section} row ${i + 1}`;
          const messages = warningsAt(i);
          const totals = runs[i]?.map(writeKey).join();
          return (
            <li id={idAt(i)} class={messages.length > 0 ? 'faulty' : ''}>
              {ranged ? (
                <input
                  class="totals"
                  aria-label={`Roll, ${row}`}
                  placeholder={totals}
                  value={key}
                  onInput={({ currentTarget }) => change(i, { key: currentTarget.value })}
                />
              ) : (
                <b class="totals">{totals}</b>
              )}
              <div class="cells">
                {columns.map((column, at) => (
                  <label class={`field ${BRIEF.test(column) ? 'figure' : LENGTHY.test(column) ? 'wide' : ''}`}>
                    {columns.length > 1 && <span>{column}</span>}
                    <textarea
                      rows={1}
                      aria-label={`${column || 'Result'}, ${row}`}
                      value={cells[at]}
                      onInput={({ currentTarget }) => change(i, { cells: cells.with(at, currentTarget.value) })}
                    />
                  </label>
                ))}
                <Warnings messages={messages} />
              </div>
              <div class="handles">
                <button class="quiet raise" aria-label={`Move up ${row}`} disabled={i === 0} onClick={() => raise(i)}>
                  ↑
                </button>
                <button class="quiet" aria-label={`Remove ${row}`} onClick={() => remove(i)}>
                  ×
                </button>
              </div>
            </li>
          );
        })}
      </ol>
      {more}
      <div class="fields">
        <button class="add" onClick={() => set([...entries, blank], entries.length)}>
          Add a row <span class="unseen">to {section}</span>
        </button>
        {removed?.left === entries && (
          <button class="quiet" onClick={() => set(entries.toSpliced(removed.i, 0, removed.entry), removed.i)}>
            Put the row back
          </button>
        )}
        {entries.length > 0 && (
          <Field
            label="Dice, to give rows ranges"
            placeholder={section === 'Encounters' ? 'chosen for you' : flatDie(1, runs.filter(Boolean).length || 1)}
            value={dice}
            onChange={(dice) => onChange({ ...part, dice })}
          />
        )}
      </div>
      {columns.includes('Props') && entries.length > 0 && (
        <Fold summary={<small>Props that can be drawn</small>}>
          <p class="aside">{PROP_KINDS.join(', ')}.</p>
        </Fold>
      )}
    </div>
  );
}
