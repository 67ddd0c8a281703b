import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Fact } from '../../edit/edits.ts';
import { whyOf } from '../../edit/why.ts';
import { type Draft, draftFor } from './drafts.ts';
import { IconButton } from './icons.tsx';
import { Rolls } from './rolls.tsx';
import type { Subject } from './subject.ts';

const HINTS: Partial<Record<Fact['input'], string>> = {
  prose: 'Enter saves. **bold**, [[Name of a place]]',
  bullets: 'One to a line. Ctrl+Enter saves. **bold**, [[Name of a place]]',
};

/** A blank line between bullets shows where each begins, when they are long enough to wrap. */
const spaced = ({ input, value }: Fact): string => (input === 'bullets' ? value.replaceAll('\n', '\n\n') : value);

interface BoxProps {
  readonly boxId: string;
  readonly fact: Fact;
  readonly draft: Draft;
  readonly save: () => void;
}

function Box({ boxId, fact, draft, save }: BoxProps): VNode {
  const stepping = useRef(false);
  const value = draft.text.value ?? spaced(fact);
  const shared = {
    id: boxId,
    value,
    'aria-invalid': draft.refused.value,
    'aria-describedby': `${boxId}-help`,
    onBlur: save,
    onKeyDown: (event: KeyboardEvent): void => {
      if (event.isComposing) return;
      stepping.current = event.key !== 'Enter';
      setTimeout(() => (stepping.current = false));
      const typed = draft.text.value !== undefined;
      if (event.key === 'Escape' && typed) {
        event.preventDefault();
        event.stopPropagation();
        draft.drop();
      }
      const breaksLine =
        fact.input === 'bullets' ? !event.ctrlKey && !event.metaKey : fact.input === 'prose' && event.shiftKey;
      if (event.key === 'Enter' && !breaksLine && (typed || fact.input !== 'choice')) {
        event.preventDefault();
        draft.refused.value = false;
        save();
      }
    },
  };
  if (fact.input === 'choice') {
    const choices = new Set([...(fact.choices ?? []), fact.value]);
    const choose = (choice: string): void => {
      draft.type(choice);
      // Arrow keys pass over choices on the way to the one that is wanted, and those must not be made.
      if (!stepping.current) save();
    };
    return (
      <select {...shared} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {Array.from(choices, (choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    );
  }
  const onInput = (event: Event): void => draft.type((event.currentTarget as HTMLInputElement).value);
  if (fact.input === 'number') return <input {...shared} inputMode="decimal" autocomplete="off" onInput={onInput} />;
  return <textarea {...shared} rows={fact.input === 'line' ? 1 : 3} spellcheck={false} onInput={onInput} />;
}

interface Props {
  readonly subject: Subject;
  readonly fact: Fact;
  /** What is never rolled, such as a note or anything of a hex's, has no use for a pin. */
  readonly pinnable: boolean;
}

/** One fact, which can be typed over, pinned, rerolled and explained. */
export function FactRow({ subject, fact, pinnable }: Props): VNode {
  const { host, lookup, id } = subject;
  const { field, label, input, pinned } = fact;
  const boxId = useId();
  const unfolded = useSignal(false);
  const draft = draftFor(lookup.campaign.seed, lookup.campaign.root, id, field);
  const rolls = whyOf(lookup, id, field);
  const set = async (text: string): Promise<boolean> => {
    const value = input === 'bullets' ? text.replaceAll(/\n+/g, '\n') : text;
    return (await host.edit({ do: 'set', id, field, value })) !== undefined;
  };
  const save = (): void => void draft.save(spaced(fact), set);
  const reroll = async (): Promise<void> => {
    if (await host.edit({ do: 'reroll', id, field })) draft.drop();
  };
  return (
    <div class="fact" role="group" aria-label={label} data-input={input} data-pinned={pinned}>
      {input === 'none' ? (
        <span class="label">{label}</span>
      ) : (
        <label class="label" for={boxId}>
          {label}
        </label>
      )}
      <div class="value">
        {input === 'none' ? <p>{fact.value}</p> : <Box boxId={boxId} fact={fact} draft={draft} save={save} />}
        {draft.refused.value ? (
          <p class="refusal" id={`${boxId}-help`}>
            Not saved. Change it, or{' '}
            <button
              type="button"
              onClick={() => {
                draft.drop();
                document.getElementById(boxId)!.focus();
              }}
            >
              put back what was there
            </button>
            .
          </p>
        ) : (
          <small class="hint" id={`${boxId}-help`}>
            {pinnable && HINTS[input]}
          </small>
        )}
      </div>
      <div class="buttons">
        {rolls.length > 0 && (
          <IconButton
            icon="why"
            label={`Why is this here? ${label}`}
            aria-expanded={unfolded.value}
            onClick={() => (unfolded.value = !unfolded.value)}
          />
        )}
        {fact.rerollable && <IconButton icon="reroll" label={`Reroll ${label}`} onClick={reroll} />}
        {pinnable && (
          <IconButton
            icon="pin"
            label={`Pin ${label}`}
            aria-pressed={pinned}
            onClick={() => host.edit({ do: pinned ? 'unpin' : 'pin', id, field })}
          />
        )}
      </div>
      {unfolded.value && rolls.length > 0 && <Rolls subject={subject} rolls={rolls} />}
    </div>
  );
}
