import { useEffect, useMemo, useState } from 'preact/hooks';
import { startWorker } from '../work/twin.ts';
import type { Answer, Input, Job, Output } from './worker.ts';

/** How long unwanted work may hold up its successor. A new worker takes about as long to start. */
const PATIENCE_MS = 700;

/** A worker that does one job at a time, and only cares for the latest that it was asked. */
class Clerk {
  #worker: Worker | undefined;
  #busy = false;
  #waiting: (() => void) | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;

  /** `tell` is never called if another job is asked for first. */
  ask<J extends Job>(job: J, input: Input<J>, tell: (answer: Answer<J>) => void): void {
    this.#waiting = () => {
      const worker = (this.#worker ??= startWorker('workshop'));
      const finish = (answer: Answer<J>): void => {
        this.#busy = false;
        if (this.#waiting) this.#next();
        else tell(answer);
      };
      worker.onmessage = ({ data }: MessageEvent<Answer<J>>) => finish(data);
      worker.onerror = ({ message }) =>
        finish({ problem: `Marchwarden failed at this, by a fault of its own. ${message}` });
      worker.postMessage({ job, input });
      this.#busy = true;
    };
    if (!this.#busy) return this.#next();
    this.#patience ??= setTimeout(() => {
      this.stop();
      this.#next();
    }, PATIENCE_MS);
  }

  stop(): void {
    clearTimeout(this.#patience);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  #next(): void {
    const start = this.#waiting;
    clearTimeout(this.#patience);
    this.#waiting = this.#patience = undefined;
    start?.();
  }
}

function useClerk(): Clerk {
  const clerk = useMemo(() => new Clerk(), []);
  useEffect(() => () => clerk.stop(), [clerk]);
  return clerk;
}

export interface Work<J extends Job> {
  /** The latest answer, which is for earlier input while `busy`. */
  readonly value: Output<J> | undefined;
  readonly problem: string | undefined;
  readonly busy: boolean;
}

/** Does a job off the page's thread whenever `input`, which should be memoised, has been still for a moment. */
export function useWork<J extends Job>(job: J, input: Input<J> | undefined, pauseMs = 150): Work<J> {
  const clerk = useClerk();
  const [done, setDone] = useState<{ input: Input<J>; answer: Answer<J> }>();
  useEffect(() => {
    if (input === undefined) return setDone(undefined);
    const ask = (): void => clerk.ask(job, input, (answer) => setDone({ input, answer }));
    const timer = setTimeout(ask, done ? pauseMs : 0);
    return () => clearTimeout(timer);
  }, [input]);
  const answer = input === undefined ? undefined : done?.answer;
  return { value: answer?.value, problem: answer?.problem, busy: input !== undefined && done?.input !== input };
}

export interface Errands {
  /** Does a job for a button, and then `use`s what it gave. A refusal becomes `problem`. */
  readonly run: <J extends Job>(job: J, input: Input<J>, use: (value: Output<J>) => unknown) => void;
  readonly problem: string | undefined;
  readonly busy: boolean;
}

export function useErrands(): Errands {
  const clerk = useClerk();
  const [state, setState] = useState<Omit<Errands, 'run'>>({ problem: undefined, busy: false });
  return {
    ...state,
    run(job, input, use) {
      setState({ problem: undefined, busy: true });
      clerk.ask(job, input, (answer) => {
        setState({ problem: answer.problem, busy: false });
        if (answer.problem === undefined) use(answer.value);
      });
    },
  };
}
