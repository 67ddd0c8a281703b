import type { JSX } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Ref } from 'preact';
import type { Warning } from '../../input/error.ts';
import { nameKey } from '../../tables/names.ts';
import { counted } from '../../text/english.ts';
import { Choice, Field } from './controls.tsx';
import { guides, lineOf, type Part, partAt, type Sheet, usualTable } from './sheet.ts';
import './theme-form.css';
import { type PartProps, PartRows, Warnings } from './theme-part.tsx';

/** What does most for a dungeon's character, in the order that it is worth filling in. */
const MAIN = ['Encounters', 'Rooms', 'Caves', 'Traps', 'Specials', 'Atmosphere', 'Names'];
const MORE = 'More sections';
const DICE = 'Dice for the map';
const LAYOUTS = ['built', 'caves', 'mixed'];
/** So many of the settings are always in sight. The rest are for delves. */
const MAIN_SETTINGS = 5;

const idOf = (line: number): string => `theme-line-${line}`;

function Settings({ part, warningsAt, idAt, onChange, rows }: PartProps & { readonly rows: number[] }): JSX.Element {
  const usual = new Map(usualTable('About')!.rows.map(({ cells: [name = '', value] }) => [nameKey(name), value]));
  return (
    <div class="fields settings">
      {rows.map((i) => {
        const entry = part.entries[i]!;
        const [label = '', value = ''] = entry.cells;
        const setting = nameKey(label);
        const put = (value: string): void =>
          onChange({ ...part, entries: part.entries.with(i, { ...entry, cells: entry.cells.with(1, value) }) });
        const layouts = [...new Set([...LAYOUTS, value || 'built'])].map((each) => [each, each] as const);
        const placeholder = setting === 'summary' ? 'A line to know it by' : (usual.get(setting) ?? 'any');
        return (
          <div id={idAt(i)} class={setting === 'summary' ? 'wide' : ''}>
            {setting === 'layout' ? (
              <Choice label={label} value={value || 'built'} choices={layouts} onChange={put} />
            ) : (
              <Field label={label} value={value} placeholder={placeholder} onChange={put} />
            )}
            <Warnings messages={warningsAt(i)} />
          </div>
        );
      })}
    </div>
  );
}

export interface FormHandle {
  /** Unfolds the row that a warning's line stands for, and puts the cursor in it. */
  show(line: number): void;
}

interface Props {
  readonly sheet: Sheet;
  readonly warnings: readonly Warning[];
  readonly onChange: (sheet: Sheet) => void;
  readonly handle: Ref<FormHandle>;
}

export function ThemeForm({ sheet, warnings, onChange, handle }: Props): JSX.Element {
  const guideTo = useMemo(() => new Map(guides().map((guide) => [guide.section, guide])), []);
  const [open, setOpen] = useState<ReadonlySet<string | number>>(new Set([1]));
  const [sought, setSought] = useState<{ line: number }>();
  const byLine = Map.groupBy(warnings, ({ line }) => line);
  const byPart = Map.groupBy(warnings, ({ line }) => (line === undefined ? -1 : partAt(line)));
  const groupOf = ({ section }: Part): string =>
    MAIN.includes(section) ? '' : guideTo.get(section)?.columns.length === 0 ? DICE : MORE;

  useImperativeHandle(handle, () => ({
    show(line) {
      const at = partAt(line);
      setOpen(new Set([...open, at, at === 0 ? DICE : groupOf(sheet.parts[at]!)]));
      setSought({ line });
    },
  }));
  useLayoutEffect(() => {
    const row = sought && document.getElementById(idOf(sought.line));
    row?.querySelector<HTMLElement>('textarea, input, select')?.focus();
    row?.scrollIntoView({ block: 'center' });
  }, [sought]);

  const propsAt = (at: number): PartProps => ({
    part: sheet.parts[at]!,
    guide: guideTo.get(sheet.parts[at]!.section),
    warningsAt: (row) => byLine.get(lineOf(at, row))?.map(({ message }) => message) ?? [],
    idAt: (row) => idOf(lineOf(at, row)),
    onChange: (part) => onChange({ ...sheet, parts: sheet.parts.with(at, part) }),
  });
  const fold = (key: string | number, summary: JSX.Element, body: () => JSX.Element): JSX.Element => (
    <details
      key={key}
      class="part"
      open={open.has(key)}
      onToggle={({ currentTarget: { open: opened } }) =>
        setOpen((before) => (opened ? before.union(new Set([key])) : before.difference(new Set([key]))))
      }
    >
      <summary>{summary}</summary>
      {open.has(key) && body()}
    </details>
  );
  const section = (at: number): JSX.Element => {
    const { section, entries } = sheet.parts[at]!;
    const faults = byPart.get(at)?.length;
    const summary = (
      <>
        <b>{section}</b> <small>{entries.length > 0 ? counted(entries.length, 'row') : 'from the default theme'}</small>{' '}
        {faults && <small class="warned">{counted(faults, 'warning')}</small>}
      </>
    );
    return fold(at, summary, () => <PartRows {...propsAt(at)} />);
  };
  const group = (name: string): JSX.Element[] =>
    sheet.parts.flatMap((part, at) => (at > 0 && groupOf(part) === name ? section(at) : []));
  const settings = [...sheet.parts[0]!.entries.keys()];

  return (
    <div class="form">
      <div class="name">
        <Field
          label="Name"
          placeholder="My Theme"
          value={sheet.name}
          onChange={(name) => onChange({ ...sheet, name })}
        />
      </div>
      <Settings {...propsAt(0)} rows={settings.slice(0, MAIN_SETTINGS)} />
      {MAIN.map((name) => section(sheet.parts.findIndex((part) => part.section === name)))}
      {fold(
        MORE,
        <>
          <b>{MORE}</b> <small>bosses, creatures, history, treasure, clues…</small>
        </>,
        () => (
          <div class="nested">{group(MORE)}</div>
        ),
      )}
      {fold(
        DICE,
        <>
          <b>{DICE}</b> <small>doors, chambers, corridors and delves</small>
        </>,
        () => (
          <div class="nested">
            <Settings {...propsAt(0)} rows={settings.slice(MAIN_SETTINGS)} />
            {group(DICE)}
          </div>
        ),
      )}
    </div>
  );
}
