import { signal } from '@preact/signals';
import { InputError } from '../input/error.ts';

export interface Notice {
  readonly tone: 'report' | 'warning' | 'error';
  readonly lines: readonly string[];
  readonly action?: { readonly label: string; run(): void } | undefined;
}

/** A report or an error gives way to the next. A warning stays until it is dismissed. */
export const notices = signal<readonly Notice[]>([]);

function post(notice: Notice): void {
  const standing = notices.value.filter(({ tone, lines }) => tone === 'warning' && lines[0] !== notice.lines[0]);
  notices.value = [...standing, notice];
}

export const report = (lines: readonly string[]): void => post({ tone: 'report', lines });

export const warn = (lines: readonly string[], action?: Notice['action']): void =>
  post({ tone: 'warning', lines, action });

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** The user stopped the work, and so needs no more than a word. */
export class Cancelled extends Error {}

export function problemOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `Marchwarden itself is at fault, and has changed nothing: ${(error as Error).message}`;
}

/** Tells the user of whatever goes wrong with a task, and then gives nothing. */
export async function telling<T>(task: () => Promise<T>): Promise<T | undefined> {
  try {
    return await task();
  } catch (error) {
    if (error instanceof Cancelled) report(['Cancelled.']);
    else post({ tone: 'error', lines: [problemOf(error)] });
    return undefined;
  }
}
