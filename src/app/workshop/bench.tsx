import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, grouped } from '../../text/english.ts';
import { newSeed } from '../session.ts';
import { Chart, Curve } from './chart.tsx';
import { Choice, Field, Fold, Problem } from './controls.tsx';
import type { Odds, Pasted, Question, Rolled } from './table-jobs.ts';
import { useWork } from './work.ts';

const MOST_ROLLS = 100;
const TOTALS_IN_SIGHT = 20;
const HEADINGS = { totals: 'Total', results: 'Result', rows: 'Row' };

const signed = (modifier: number): string =>
  modifier === 0 ? '' : modifier > 0 ? ` + ${modifier}` : ` − ${-modifier}`;

function Result({ text, total, throws, throwCount }: Rolled): JSX.Element {
  return (
    <li>
      {total !== null && <b class="die">{total}</b>}
      <div>
        <p>{text || <em>nothing</em>}</p>
        {throwCount > 0 && (
          <Fold summary={`${counted(throwCount, 'roll')} behind it`}>
            <ol class="throws">
              {throws.map((each) => (
                <li>
                  {each.table}: {each.dice + signed(each.modifier)} gave <b>{each.total}</b>{' '}
                  {each.row && <small>({each.row})</small>}
                </li>
              ))}
            </ol>
            {throwCount > throws.length && <small>And {grouped(throwCount - throws.length)} more.</small>}
          </Fold>
        )}
      </div>
    </li>
  );
}

function oddsNote({ of, bars, fault }: Odds, askedForRows: boolean): string {
  if (of !== 'rows') return `The exact odds of ${counted(bars.length, of === 'totals' ? 'total' : 'finished result')}.`;
  const cause = askedForRows || fault ? 'These' : 'There are too many results to list, so these';
  return `${cause} are the exact odds of each row as it is written, before anything in it is rolled.`;
}

interface Props {
  readonly pasted: Pasted;
  readonly subject: string;
  readonly columns: readonly string[];
}

/** Rolls a table or dice, and charts the odds. */
export function Bench({ pasted, subject, columns }: Props): JSX.Element {
  const [typed, setTyped] = useState({ modifier: '', count: '1', column: '', rows: false, likeliestFirst: false });
  const modifier = Math.max(-1e9, Math.min(1e9, Math.trunc(Number(typed.modifier)) || 0));
  const count = Math.max(1, Math.min(MOST_ROLLS, Math.trunc(Number(typed.count)) || 1));
  const column =
    columns.length > 1 && typed.column && Number(typed.column) <= columns.length ? typed.column : undefined;
  const question: Question = { ...pasted, subject, modifier, column };
  const { rows, likeliestFirst } = typed;
  const odds = useWork(
    'odds',
    useMemo(() => ({ ...question, rows }), [pasted, subject, modifier, column, rows]),
    60,
  );
  const [order, setOrder] = useState<Question & { seed: string; count: number }>();
  const rolled = useWork('roll', order?.subject === subject ? order : undefined, 0);
  const bars = useMemo(
    () => (likeliestFirst ? odds.value?.bars.toSorted((a, b) => b.probability - a.probability) : odds.value?.bars),
    [odds.value, likeliestFirst],
  );
  const oddsProblem = odds.problem ?? odds.value?.fault;
  const set = (change: Partial<typeof typed>): void => setTyped({ ...typed, ...change });
  const tick = (name: 'rows' | 'likeliestFirst', words: string): JSX.Element => (
    <label>
      <input type="checkbox" checked={typed[name]} onChange={() => set({ [name]: !typed[name] })} /> {words}
    </label>
  );

  return (
    <>
      <h2 class="subject">{subject}</h2>
      <form
        class="fields"
        onSubmit={(event) => {
          event.preventDefault();
          setOrder({ ...question, count, seed: newSeed() });
        }}
      >
        <button class="primary">Roll</button>
        <Field label="Times" range={[1, MOST_ROLLS]} value={typed.count} onChange={(count) => set({ count })} />
        <Field
          label="Modifier"
          range={[-1e9, 1e9]}
          placeholder="0"
          value={typed.modifier}
          onChange={(modifier) => set({ modifier })}
        />
        {columns.length > 1 && (
          <Choice
            label="Column"
            value={column ?? ''}
            choices={[['', 'All'], ...columns.map((name, i) => [`${i + 1}`, name || `${i + 1}`] as const)]}
            onChange={(column) => set({ column })}
          />
        )}
      </form>
      <Problem>{rolled.problem}</Problem>
      <ul class="results" aria-label="Results" aria-live="polite" aria-busy={rolled.busy}>
        {rolled.value?.map((result) => (
          <Result {...result} />
        ))}
      </ul>
      <section aria-label="Odds" aria-busy={odds.busy}>
        <div class="rubric">
          <h3>Odds</h3>
          {odds.value?.of !== 'totals' && tick('rows', 'By row')}
          {tick('likeliestFirst', 'Likeliest first')}
        </div>
        <Problem>{oddsProblem === rolled.problem ? undefined : oddsProblem}</Problem>
        {odds.busy && !odds.value && <p class="aside">Counting…</p>}
        {odds.value && <p class="aside">{oddsNote(odds.value, rows)}</p>}
        {odds.value?.of === 'totals' && odds.value.bars.length > TOTALS_IN_SIGHT && <Curve bars={odds.value.bars} />}
        {odds.value && bars && <Chart key={subject} bars={bars} heading={HEADINGS[odds.value.of]} />}
      </section>
    </>
  );
}
