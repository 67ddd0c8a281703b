import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Warning } from '../../input/error.ts';
import { counted, grouped } from '../../text/english.ts';

export function download(file: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly placeholder?: string | undefined;
  /** A whole number from the first to the second. */
  readonly range?: readonly [number, number];
  readonly wide?: boolean;
}

export function Field({ label, value, onChange, placeholder, range, wide }: FieldProps): JSX.Element {
  const typed = {
    value,
    placeholder,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => onChange(currentTarget.value),
  };
  return (
    <label class={`field ${range ? 'figure' : wide ? 'wide' : ''}`}>
      <span>{label}</span>
      {range ? (
        <input type="number" min={range[0]} max={range[1]} {...typed} />
      ) : (
        <input autocomplete="off" {...typed} />
      )}
    </label>
  );
}

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly value: T;
  /** Each value, with its words. */
  readonly choices: readonly (readonly [T, string])[];
  readonly onChange: (value: T) => void;
}

export function Choice<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {choices.map(([choice, words]) => (
          <option value={choice}>{words}</option>
        ))}
      </select>
    </div>
  );
}

/** The library's mends are for the command line, where there are files to load. */
export const forApp = (message: string): string =>
  message
    .replace(/(?:Add it, or load|Load) (?:its|that) file with --tables(?: too)?\./, 'Paste it in as well.')
    .replace(/ "marchwarden theme \w+" [^.]*\./, '');

export function Problem({ children }: { readonly children: string | undefined }): JSX.Element {
  return <div role="alert">{children && <p class="problem">{forApp(children)}</p>}</div>;
}

/** Shows a long list a page at a time, so that ten thousand rows do not hold up the page. */
export function usePaged<T>(items: readonly T[], page: number): [readonly T[], JSX.Element | undefined] {
  const [shown, setShown] = useState(page);
  const more = (
    <button class="quiet" onClick={() => setShown(shown * 3)}>
      Show more ({grouped(items.length - shown)} left)
    </button>
  );
  return items.length > shown ? [items.slice(0, shown), more] : [items, undefined];
}

interface FaultsProps {
  readonly faults: readonly Warning[];
  readonly count?: number;
  readonly noun: string;
  readonly place: (line: number) => string;
  readonly onGo: (line: number) => void;
}

export function Faults({ faults, count = faults.length, noun, place, onGo }: FaultsProps): JSX.Element {
  const [shown, more] = usePaged(faults, 20);
  return (
    <div class={count > 0 ? 'faults' : 'faults none'}>
      <p role="status">{count > 0 ? counted(count, noun) : `No ${noun}s`}</p>
      <ul>
        {shown.map(({ line, message }) => (
          <li>
            {line !== undefined && (
              <button class="quiet" onClick={() => onGo(line)}>
                {place(line)}
              </button>
            )}{' '}
            {forApp(message)}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

/** A fold whose contents are not made until it is opened. */
export function Fold(props: {
  readonly summary: ComponentChildren;
  readonly children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && props.children}
    </details>
  );
}
