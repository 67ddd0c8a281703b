import type { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as z from 'zod';
import { TOP_LEVEL } from '../../campaign/settings.ts';
import { builtInTables } from '../../content/built-in.ts';
import { LIMITS } from '../../input/limits.ts';
import { counted } from '../../text/english.ts';
import type { Host } from '../host.ts';
import { newSeed } from '../session.ts';
import type { Bar } from './bars.ts';
import { Chart } from './chart.tsx';
import { Choice, download, Faults, Field, Fold, forApp, Problem } from './controls.tsx';
import { Editor, showLine } from './editor.tsx';
import { EXAMPLE_THEME } from './examples.ts';
import { type Change, useKept } from './kept.ts';
import { Pages } from './pages.tsx';
import { layered, themeNames } from './preview.ts';
import { lineOf, partAt, Sheet, sheetOf } from './sheet.ts';
import { type FormHandle, ThemeForm } from './theme-form.tsx';
import { sheetFrom, type Trial } from './theme-jobs.ts';
import { useErrands, useWork } from './work.ts';
import './workshop.css';

const Source = z.union([Sheet, z.string()]);
const Desk = z.object({
  source: Source,
  /** The Markdown that the form was read from, with its comments and layout, until the form is changed. */
  markdown: z.string().optional(),
  /** What a dropped file or a fresh start took the place of. */
  earlier: Source.optional(),
  /** It is a fresh start, not yet typed in, and so not worth keeping in place of the earlier theme. */
  untouched: z.boolean().optional(),
  areas: z.string(),
  level: z.string(),
  way: z.enum(['planned', 'delved']),
  seed: z.string(),
});
type Desk = z.infer<typeof Desk>;

const BLANK = ' blank';
const MOST_COLUMNS = 16;

const fresh = (): Desk => ({
  source: sheetFrom(EXAMPLE_THEME).sheet,
  areas: '8',
  level: '1',
  way: 'planned',
  seed: 'salt',
});

const replacing =
  (source: Desk['source'], untouched = false) =>
  (desk: Desk) =>
    source === desk.source
      ? {}
      : {
          source,
          earlier: desk.untouched ? desk.earlier : (desk.markdown ?? desk.source),
          markdown: undefined,
          untouched,
        };

export function ThemeWorkshop({ host, text }: { readonly host: Host; readonly text?: string }): JSX.Element {
  const [desk, change] = useKept(host, 'theme', Desk, fresh);
  useEffect(() => {
    if (desk && text !== undefined) change(replacing(text));
  }, [text, desk === undefined]);
  return (
    <div class="workshop">
      <header>
        <h1>Theme workshop</h1>
        <p class="aside">A theme gives a dungeon its character. Whatever you leave blank comes from the default one.</p>
      </header>
      {desk && <Theme host={host} desk={desk} change={change} />}
    </div>
  );
}

function BossOdds({ bars }: { readonly bars: readonly Bar[] }): JSX.Element {
  return (
    <section class="boss" aria-label="Odds of the boss">
      <div class="rubric">
        <h3>Chance of the boss by each encounter of a delve</h3>
      </div>
      <ol>
        {bars.slice(0, MOST_COLUMNS).map(({ label, probability, percent }) => (
          <li style={{ '--share': probability }} title={percent}>
            <i />
            <span>{probability < 1 ? Math.min(99, Math.round(probability * 100)) : 100}%</span>
            <small>{label}</small>
          </li>
        ))}
      </ol>
      <Fold summary={<small>Exact odds</small>}>
        <Chart bars={bars} heading="By the" />
      </Fold>
    </section>
  );
}

function Theme({ host, desk, change }: { host: Host; desk: Desk; change: Change<Desk> }): JSX.Element {
  const { source, earlier, areas, level, way, seed } = desk;
  const { tables: own, settings } = host.lookup.value.campaign;
  const isForm = typeof source !== 'string';
  const view = useRef<EditorView>(null);
  const form = useRef<FormHandle>(null);
  const [leftOut, setLeftOut] = useState(0);
  const [peeking, setPeeking] = useState(false);
  const errands = useErrands();
  const names = useMemo(() => themeNames(own), [own]);
  const options = useMemo(
    () => ({
      ...settings,
      seed,
      areas: areas ? Number(areas) : undefined,
      level: level ? Number(level) : settings.level,
      delve: way === 'delved',
    }),
    [settings, seed, areas, level, way],
  );
  const asked = useMemo(() => ({ source, own, options }), [source, own, options]);
  const { value: trial, problem, busy } = useWork('tryTheme', asked);
  // A slip in mid-word should not blank the dungeon.
  const made = useRef<Trial['made']>(undefined);
  made.current = trial?.made ?? made.current;
  // The form's lines mean nothing in Markdown, nor one theme's in another.
  const tried = useRef({ isForm, earlier });
  if (!busy) tried.current = { isForm, earlier };
  const fits = tried.current.isForm === isForm && tried.current.earlier === earlier;
  const warnings = useMemo(
    () => (fits && trial ? trial.warnings.map((each) => ({ ...each, message: forApp(each.message) })) : []),
    [trial, fits],
  );

  function toForm(): void {
    if (isForm) return;
    errands.run('sheetFrom', source, (read) => {
      setLeftOut(read.leftOut);
      change({ source: read.sheet, markdown: source, ...(read.leftOut > 0 && { earlier: source }) });
    });
  }

  function toMarkdown(): void {
    const show = (markdown: string): void => change({ source: markdown, markdown: undefined });
    setLeftOut(0);
    if (desk.markdown !== undefined) show(desk.markdown);
    else if (isForm) errands.run('markdownFrom', source, show);
  }

  function start(theme: string): void {
    const sheet = theme === BLANK ? sheetOf('', []) : sheetOf(theme, builtInTables(own).all());
    // Under a built-in theme's name, a section that was emptied would come from that theme and not the default.
    const isOwn = theme === BLANK || own.some(({ name }) => name === `${theme}: About`);
    setLeftOut(0);
    change(replacing(isOwn ? sheet : { ...sheet, name: `My ${theme}` }, true));
  }

  function place(line: number): string {
    if (!isForm) return `Line ${line}`;
    const at = partAt(line);
    const row = line - lineOf(at, 0);
    return `${source.parts[at]?.section}${row >= 0 && at > 0 ? `, row ${row + 1}` : ''}`;
  }

  const withFile = (use: Parameters<typeof errands.run<'themeFile'>>[2]) => () =>
    errands.run('themeFile', desk.markdown ?? source, use);
  const unusable = trial !== undefined && !trial.made;

  return (
    <div class={peeking ? 'halves themed peeking' : 'halves themed'}>
      <button class="peek primary" onClick={() => setPeeking(!peeking)}>
        {peeking ? 'Back to the theme' : 'See the dungeon'}
      </button>
      <section aria-label="Theme">
        <div class="actions">
          <span class="switch">
            <button aria-pressed={isForm} onClick={toForm}>
              Form
            </button>
            <button aria-pressed={!isForm} onClick={toMarkdown}>
              Markdown
            </button>
          </span>

          <button onClick={withFile(({ file, markdown }) => download(file, markdown))}>Download</button>
          <button disabled={unusable} onClick={withFile(({ tables }) => host.edit({ do: 'useTables', tables }))}>
            Use in this campaign
          </button>
        </div>
        <div class="actions">
          <Starter names={names} onStart={start} />
          {earlier !== undefined && (
            <button class="quiet" onClick={() => change(replacing(earlier)({ ...desk, untouched: false }))}>
              Swap with earlier theme
            </button>
          )}
        </div>
        <Problem>
          {errands.problem ??
            (isForm && leftOut > 0
              ? `The form lacks what could not be read in ${counted(leftOut, 'place')}. The Markdown is kept as the earlier theme.`
              : problem)}
        </Problem>
        {isForm ? (
          <ThemeForm
            sheet={source}
            warnings={warnings}
            handle={form}
            onChange={(source) => change({ source, markdown: undefined, untouched: false })}
          />
        ) : (
          <Editor
            label="Theme"
            hint="# Goblin Cellars"
            text={source}
            faults={busy ? undefined : warnings}
            view={view}
            onChange={(source) => change({ source, untouched: false })}
          />
        )}
      </section>
      <section aria-label="Dungeon" class="beside">
        <div class="fields">
          <Field label="Areas" range={[1, LIMITS.areas.most]} value={areas} onChange={(areas) => change({ areas })} />
          <Field label="Level" range={[1, TOP_LEVEL]} value={level} onChange={(level) => change({ level })} />
          <Choice
            label="Map"
            value={way}
            choices={[
              ['planned', 'Planned'],
              ['delved', 'Delved'],
            ]}
            onChange={(way) => change({ way })}
          />
          <button onClick={() => change({ seed: newSeed() })}>Another</button>
          <button
            class="primary"
            disabled={unusable}
            onClick={withFile(({ name, tables }) =>
              host.create({ kind: 'dungeon', options: { ...options, theme: name, tables: layered(own, tables) } }),
            )}
          >
            Open as a campaign
          </button>
        </div>
        {warnings.length > 0 && (
          <Faults
            faults={warnings}
            noun="warning"
            place={place}
            onGo={(line) => {
              setPeeking(false);
              requestAnimationFrame(() => (isForm ? form.current?.show(line) : showLine(view.current, line, true)));
            }}
          />
        )}
        {unusable && made.current && <p class="problem">This is the last dungeon that could be made.</p>}
        <div class="trial" aria-busy={busy}>
          {made.current && (
            <Pages preview={made.current}>
              <BossOdds bars={made.current.bossOdds} />
            </Pages>
          )}
        </div>
      </section>
    </div>
  );
}

/** It takes a button as well as a list, since arrow keys in a list would start afresh at every step. */
function Starter({ names, onStart }: { names: readonly string[]; onStart: (theme: string) => void }): JSX.Element {
  const [theme, setTheme] = useState(BLANK);
  return (
    <span class="starter">
      <button onClick={() => onStart(theme)}>Start from</button>
      <select aria-label="Theme to start from" value={theme} onChange={(event) => setTheme(event.currentTarget.value)}>
        <option value={BLANK}>a blank form</option>
        {names.map((name) => (
          <option>{name}</option>
        ))}
      </select>
    </span>
  );
}
