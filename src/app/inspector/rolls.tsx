import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Why } from '../../edit/edits.ts';
import { Fold } from './fold.tsx';
import { type Subject, submitting } from './subject.ts';

const MANNERS: Record<Why['manner'], string> = {
  rolled: '',
  limited: ', among the rows that suit',
  typed: ', on your own dice',
  chosen: ', as you chose',
  forced: ', because it had to be so',
};

interface Props {
  readonly subject: Subject;
  readonly why: Why;
}

function Rows({ subject: { host, id }, why }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current!.querySelector<HTMLElement>('[aria-current=true]');
    if (current) list.current!.scrollTop = current.offsetTop - list.current!.clientHeight / 2;
  }, []);
  // A table may have hundreds of rows, so Tab stops at one and the arrow keys reach the others.
  const stop = Math.max(
    0,
    why.rows.findIndex(({ current }) => current),
  );
  const step = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const row = event.target as HTMLElement;
    ((event.key === 'ArrowDown' ? row.nextElementSibling : row.previousElementSibling) as HTMLElement | null)?.focus();
  };
  return (
    <div
      class="rows"
      ref={list}
      role="toolbar"
      aria-orientation="vertical"
      aria-label={`Rows of ${why.table}`}
      onKeyDown={step}
    >
      {why.rows.map(({ range, text, current }, row) => (
        <button
          key={row}
          type="button"
          aria-current={current}
          tabIndex={row === stop ? 0 : -1}
          onClick={() => current || host.edit({ do: 'choose', id, roll: why.roll, row })}
        >
          <span>{range}</span> <span>{text}</span>
        </button>
      ))}
    </div>
  );
}

function Roll({ subject, why }: Props): VNode {
  const { host, id } = subject;
  const { roll, table, dice, modifier, total, text } = why;
  const typeRoll = submitting((values) => host.edit({ do: 'type', id, roll, shown: Number(values.get('shown')) }));
  return (
    <li>
      <p>
        {table && <b>{table}: </b>}
        {dice} showed {total - modifier}
        {modifier !== 0 && `, and ${modifier > 0 ? '+' : '−'}${Math.abs(modifier)} made ${total}`}
        {MANNERS[why.manner]}.
      </p>
      {text && <p class="row">{text}</p>}
      {why.rows.length > 1 && (
        <Fold title="Choose another row">
          <Rows subject={subject} why={why} />
        </Fold>
      )}
      {why.changeable && (
        <form class="line" onSubmit={typeRoll}>
          <label>
            My {dice} showed <input name="shown" type="number" required />
          </label>
          <button>Use it</button>
        </form>
      )}
    </li>
  );
}

/** The rolls behind something, each of which the referee may overrule. */
export function Rolls({ subject, rolls }: { readonly subject: Subject; readonly rolls: readonly Why[] }): VNode {
  return (
    <ol class="rolls">
      {rolls.map((why, i) => (
        <Roll key={i} subject={subject} why={why} />
      ))}
    </ol>
  );
}
