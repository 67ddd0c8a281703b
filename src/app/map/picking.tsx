import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { findHex } from '../../campaign/find.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { quoted } from '../../input/error.ts';

interface Picking {
  readonly prompt: string;
  readonly several: boolean;
  readonly hexes: readonly string[];
  finish(hexes: readonly string[]): void;
}

/** A tool is waiting for hexes. */
export const picking = signal<Picking | undefined>(undefined);

export function pickHexes(prompt: string, several: boolean): Promise<string[]> {
  picking.value?.finish([]);
  const asker = document.activeElement as HTMLElement | null;
  const { promise, resolve } = Promise.withResolvers<string[]>();
  const finish = (hexes: readonly string[]): void => {
    picking.value = undefined;
    resolve([...hexes]);
    // What asked may be hidden until the page has been rendered again.
    setTimeout(() => document.activeElement === document.body && asker?.focus());
  };
  picking.value = { prompt, several, hexes: [], finish };
  return promise;
}

/** A second click on the last hex takes it back. */
export function pick(now: Picking, hex: string): void {
  if (!now.several) now.finish([hex]);
  else picking.value = { ...now, hexes: now.hexes.at(-1) === hex ? now.hexes.slice(0, -1) : [...now.hexes, hex] };
}

/** The question over the map, and a way to answer it without pointing. */
export function PickingBar({ lookup, now }: { lookup: Lookup; now: Picking }): ComponentChildren {
  const { prompt, several, hexes } = now;
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => {
    // On a touch screen the keyboard would cover the map.
    if (matchMedia('(pointer: fine)').matches) field.current!.focus();
  }, [prompt]);

  function submit(event: Event): void {
    event.preventDefault();
    const typed = field.current!.value.split(/[\s;]+|,\s|(?<=\d{3}),/).filter(Boolean);
    const stray = typed.find((number) => !findHex(lookup, number));
    const all = [...hexes, ...typed.flatMap((number) => findHex(lookup, number)?.number ?? [])];
    if (stray !== undefined) setProblem(`There is no hex ${quoted(stray)} on this map.`);
    else if (all.length === 0) setProblem('Click a hex, or type its number.');
    else if (all.length > 1 && !several) setProblem('Give only one hex.');
    else now.finish(all);
  }

  return (
    <form class="picking" aria-label="Pick hexes" onSubmit={submit}>
      <p role="status">
        <b>{prompt}</b> {hexes.join(' ')}
      </p>
      <input
        ref={field}
        aria-label={several ? 'Hex numbers' : 'Hex number'}
        placeholder={`click, or type ${several ? 'numbers' : 'a number'}`}
        autocomplete="off"
      />
      <button class="primary">Done</button>
      <button type="button" onClick={() => now.finish([])}>
        Cancel
      </button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
