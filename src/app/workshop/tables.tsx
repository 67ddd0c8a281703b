import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as z from 'zod';
import { slug } from '../../export/file-names.ts';
import type { Table } from '../../tables/model.ts';
import { writeMarkdown } from '../../tables/write.ts';
import { counted, listed } from '../../text/english.ts';
import type { Host } from '../host.ts';
import { newSeed } from '../session.ts';
import { Bench } from './bench.tsx';
import { download, Faults, Field, forApp, Problem, usePaged } from './controls.tsx';
import { Crib } from './crib.tsx';
import { Editor, showLine } from './editor.tsx';
import { EXAMPLE_TABLES } from './examples.ts';
import { type Change, useKept } from './kept.ts';
import { Library } from './library.tsx';
import { layered } from './preview.ts';
import type { Survey } from './table-jobs.ts';
import './tables.css';
import { useErrands, useWork } from './work.ts';
import './workshop.css';

const Desk = z.object({
  text: z.string(),
  /** What a dropped file or a conversion took the place of. */
  earlier: z.string().optional(),
  chosen: z.string(),
  /** Dice or a table's name, which is rolled in place of the chosen table. */
  typed: z.string(),
});
type Desk = z.infer<typeof Desk>;

const MOST_NAMED = 8;

const replacing = (text: string) => (desk: Desk) =>
  text === desk.text ? {} : { text, earlier: desk.text === EXAMPLE_TABLES ? undefined : desk.text, typed: '' };

function replacements({ replacesBuiltIn, replacesOwn }: Survey): string {
  const sentence = (whose: string, names: readonly string[]): string[] => {
    const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
    const named = listed([...names.slice(0, MOST_NAMED).map((name) => `“${name}”`), ...rest]).join('');
    return names.length > 0 ? [`Replaces ${whose} ${named}.`] : [];
  };
  const builtIn = sentence('the built-in', replacesBuiltIn);
  const none = 'Replaces no built-in table. To change what is generated, copy one from the library and keep its name.';
  return [builtIn[0] ?? none, ...sentence("this campaign's", replacesOwn)].join(' ');
}

export function TableWorkshop({ host, text }: { readonly host: Host; readonly text?: string }): JSX.Element {
  const [desk, change] = useKept(host, 'tables', Desk, () => ({ text: EXAMPLE_TABLES, chosen: '', typed: '' }));
  useEffect(() => {
    if (desk && text !== undefined) change(replacing(text));
  }, [text, desk === undefined]);
  return (
    <div class="workshop">
      <header>
        <h1>Table workshop</h1>
        <p class="aside">
          Paste from a PDF, a blog, a spreadsheet, Obsidian, Chartopia or Foundry, or just type a list.
        </p>
      </header>
      {desk && <Tables host={host} desk={desk} change={change} />}
    </div>
  );
}

function Tables({ host, desk, change }: { host: Host; desk: Desk; change: Change<Desk> }): JSX.Element {
  const { text, earlier } = desk;
  const { tables: own, settings } = host.lookup.value.campaign;
  const view = useRef<EditorView>(null);
  const bench = useRef<HTMLElement>(null);
  const [browsing, setBrowsing] = useState(false);
  const pasted = useMemo(() => ({ text, own }), [text, own]);
  const { value: survey, problem, busy } = useWork('survey', pasted);
  const errands = useErrands();
  // The bench is given the text that the list of tables came from, so that it never asks for one that has gone.
  const surveyed = useRef(pasted);
  if (!busy) surveyed.current = pasted;
  const faults = useMemo(() => survey?.faults.map((each) => ({ ...each, message: forApp(each.message) })), [survey]);

  const tables = survey?.tables ?? [];
  const [shown, more] = usePaged(tables, 24);
  const typed = desk.typed.trim();
  const chosen = typed ? undefined : (tables.find(({ name }) => name === desk.chosen) ?? tables[0]);
  const subject = typed || chosen?.name;
  const convert = (use: (converted: { tables: Table[]; markdown: string }) => unknown) => () =>
    errands.run('converted', text, use);

  function copy(table: Table): void {
    const markdown = writeMarkdown([table]);
    const choose = (): void => change({ chosen: table.name, typed: '' });
    if (tables.some(({ name }) => name === table.name)) choose();
    else if (text === EXAMPLE_TABLES || text.trim() === '') change({ text: markdown });
    else if (tables.length === 0 || /^#+ /m.test(text)) change({ text: `${text}\n\n${markdown}` });
    // Markdown cannot follow CSV or JSON in one text.
    else errands.run('converted', text, (all) => change(replacing(`${all.markdown}\n${markdown}`)));
    choose();
    setBrowsing(false);
  }

  return (
    <div class="halves">
      <section aria-label="Your tables">
        <div class="actions">
          <span class="switch">
            <button aria-pressed={!browsing} onClick={() => setBrowsing(false)}>
              Editor
            </button>
            <button aria-pressed={browsing} onClick={() => setBrowsing(true)}>
              Library
            </button>
          </span>
          {!browsing && (
            <>
              <button disabled={tables.length === 0} onClick={convert(({ markdown }) => change(replacing(markdown)))}>
                Convert to Markdown
              </button>
              <button
                disabled={tables.length === 0}
                onClick={convert((all) => download(`${slug(all.tables[0]!.name)}.md`, all.markdown))}
              >
                Download
              </button>
              {earlier && (
                <button class="quiet" onClick={() => change({ text: earlier, earlier: text })}>
                  Swap with earlier text
                </button>
              )}
            </>
          )}
        </div>
        <Problem>{errands.problem ?? problem}</Problem>
        {browsing && (
          <Library
            own={own}
            onCopy={copy}
            onTry={({ name }) => {
              change({ typed: name });
              bench.current?.scrollIntoView({ block: 'nearest' });
            }}
          />
        )}
        <div hidden={browsing}>
          <Editor
            label="Tables"
            hint="Paste or type a table here"
            text={text}
            faults={busy ? undefined : faults}
            view={view}
            onChange={(text) => change({ text })}
          />
          <div aria-busy={busy || errands.busy}>
            {survey && (
              <Faults
                faults={survey.faults}
                count={survey.faultCount}
                noun="fault"
                place={(line) => `Line ${line}`}
                onGo={(line) => showLine(view.current, line, true)}
              />
            )}
          </div>
          {survey && tables.length > 0 && (
            <>
              <div class="actions">
                <button onClick={convert(({ tables }) => host.edit({ do: 'useTables', tables }))}>
                  Use in this campaign
                </button>
                <button
                  onClick={convert(({ tables }) =>
                    host.create({
                      kind: 'region',
                      options: { ...settings, seed: newSeed(), tables: layered(own, tables) },
                    }),
                  )}
                >
                  Roll a new region with these
                </button>
              </div>
              <p class="aside">{replacements(survey)} What is already rolled stays until you reroll it.</p>{' '}
            </>
          )}
          <Crib />
        </div>
      </section>
      <section aria-label="Rolls and odds" ref={bench}>
        <div class="rubric">
          <h2>{survey ? `${counted(tables.length, 'table')} found` : 'Reading…'}</h2>
        </div>
        <div class="found">
          {shown.map((table) => (
            <button
              aria-pressed={table === chosen}
              onClick={() => {
                change({ chosen: table.name, typed: '' });
                showLine(view.current, table.line, false);
              }}
            >
              {table.name} <small>{`${table.dice}, ${counted(table.rows, 'row')}`}</small>
            </button>
          ))}
          {more}
        </div>
        <Field
          label="Or dice, or any table's name"
          placeholder="4d6kh3"
          value={desk.typed}
          onChange={(typed) => change({ typed })}
        />
        {subject !== undefined && <Bench pasted={surveyed.current} subject={subject} columns={chosen?.columns ?? []} />}
      </section>
    </div>
  );
}
