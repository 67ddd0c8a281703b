import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../text/english.ts';
import { dismiss, notices } from '../notices.ts';

interface Props {
  readonly title: string;
  /** What its main button says. */
  readonly verb: string;
  /** If it gives a promise of `false`, the form comes back as it was filled in, with the error. */
  readonly onSubmit: (form: FormData) => Promise<boolean> | undefined | void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal form, which is open for as long as it is rendered. */
export function Dialog({ title, verb, onSubmit, onClose, children }: Props): ComponentChildren {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => dialog.current!.showModal(), []);
  // Closing it before it is removed gives the focus back to whatever opened it.
  const close = (): void => {
    dialog.current!.close();
    onClose();
  };
  const submit = async (event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    dialog.current!.close();
    const done = await onSubmit(form);
    const error = done === false ? notices.value.find(({ tone }) => tone === 'error') : undefined;
    // Another form may have taken its place meanwhile.
    if (!dialog.current) return;
    if (!error) return onClose();
    dismiss(error);
    setProblem(error.lines.join(' '));
    dialog.current.showModal();
  };
  return (
    <dialog class="form" ref={dialog} aria-labelledby={id} onCancel={close}>
      <form onSubmit={(event) => void submit(event)}>
        <h2 id={id}>{title}</h2>
        {children}
        {problem && (
          <p role="alert">
            <strong>{problem}</strong>
          </p>
        )}
        <footer>
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class="primary">{verb}</button>
        </footer>
      </form>
    </dialog>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly name: string;
  readonly choices: readonly string[];
  readonly usual?: string;
  /** What to call the choice of leaving it open, if there is one. */
  readonly blank?: string;
}

export function Choice({ label, name, choices, usual, blank }: ChoiceProps): ComponentChildren {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} name={name}>
        {blank && <option value="">{blank}</option>}
        {choices.map((choice) => (
          <option value={choice} selected={choice === usual}>
            {capitalised(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}
