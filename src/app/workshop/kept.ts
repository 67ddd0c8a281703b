import { useEffect, useRef, useState } from 'preact/hooks';
import type * as z from 'zod';
import type { Host } from '../host.ts';

export type Change<T> = (change: Partial<T> | ((state: T) => Partial<T>)) => void;

/** A tool's unfinished work, stored at every change. It is nothing until what was stored before has been recalled. */
export function useKept<T extends object>(
  host: Host,
  key: string,
  shape: z.ZodType<T>,
  fresh: () => T,
): [T | undefined, Change<T>] {
  const [state, setState] = useState<T>();
  const { current: live } = useRef<{ state?: T; storing?: boolean }>({});
  useEffect(() => {
    void host.recall(key).then((stored) => setState((live.state = shape.safeParse(stored).data ?? fresh())));
  }, [key]);

  // One write at a time, so that typing in a long text does not queue a copy of it for every key.
  async function store(): Promise<void> {
    live.storing = true;
    try {
      for (let stored; stored !== live.state;) await host.remember(key, (stored = live.state));
    } finally {
      live.storing = false;
    }
  }

  const change: Change<T> = (changed) => {
    const before = live.state!;
    setState((live.state = { ...before, ...(typeof changed === 'function' ? changed(before) : changed) }));
    if (!live.storing) void store();
  };
  return [state, change];
}
