import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Choice, Scene } from '../../play/moves.ts';
import { answer, type Asking, asking, play } from './moving.ts';

function Group({ title, choices }: { title: string; choices: readonly Choice[] }): ComponentChildren {
  const id = useId();
  if (choices.length === 0) return null;
  return (
    <div role="group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {choices.map(({ way, label, fresh }) => (
        <button key={way} data-way={way} onClick={() => play({ do: 'go', way })}>
          {label}
          {fresh && (
            <>
              {' '}
              <em>new</em>
            </>
          )}
        </button>
      ))}
    </div>
  );
}

function DicePrompt({ asked }: { asked: Asking }): ComponentChildren {
  const [box, id] = [useRef<HTMLInputElement>(null), useId()];
  const { move, table, dice, refusal } = asked;
  useLayoutEffect(() => {
    box.current!.focus();
    box.current!.select();
  }, [asked]);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void answer(asked, box.current!.value);
  };
  const cancel = (): void => void (asking.value = undefined);
  return (
    <form class="dice" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && cancel()}>
      <label for={id}>
        Roll <b>{dice}</b> for {table.replace(/^Default: /, '')}
      </label>
      {/* Each die has a new box, so that a screen reader says what it is for. */}
      <input
        key={move.dice?.length}
        id={id}
        ref={box}
        inputMode="numeric"
        autocomplete="off"
        aria-invalid={refusal !== undefined}
        aria-describedby={`${id}-refusal`}
      />
      <button class="primary">Use it</button>
      <button type="button" onClick={() => play({ ...move, ask: false })}>
        Roll the rest
      </button>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
      <p id={`${id}-refusal`} role="alert">
        {refusal}
      </p>
      <small>Type what the dice show, before modifiers.{move.dice && ` So far: ${move.dice.join(', ')}.`}</small>
    </form>
  );
}

function NoteBox(): ComponentChildren {
  const [text, setText] = useState('');
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await play({ do: 'note', text })) setText((now) => (now === text ? '' : now));
  };
  return (
    <form class="jotting" onSubmit={submit}>
      <input
        aria-label="Note"
        placeholder="A note for the journal"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button>Add note</button>
    </form>
  );
}

export function Choices({ scene: { ways, wilds, actions } }: { scene: Scene }): ComponentChildren {
  const asked = asking.value;
  return (
    <div class="choices">
      {asked && <DicePrompt asked={asked} />}
      <div hidden={asked !== undefined}>
        <Group title="Ways" choices={ways} />
        <Group title="Across country" choices={wilds} />
        <Group title="Actions" choices={actions} />
        <NoteBox />
      </div>
    </div>
  );
}
