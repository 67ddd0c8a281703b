import { signal } from '@preact/signals';
import type { Campaign } from '../../campaign/model.ts';
import { InputError } from '../../input/error.ts';
import { Cancelled } from '../notices.ts';
import type { InputOf, JobName, ResultOf } from './jobs.ts';
import { startWorker } from './twin.ts';
import type { Reply, Request } from './worker.ts';

export interface Progress {
  readonly label: string;
  readonly stage?: string;
  readonly fraction?: number;
  cancel(): void;
}

/** Work that is done sooner than this shows no progress. */
const PATIENCE_MS = 700;

export const progress = signal<Progress | undefined>(undefined);

let worker: Worker | undefined;
let held: Campaign | undefined;

/** Notes that a job has left the worker with this campaign, so that it need not be sent. */
export function workerHolds(campaign: Campaign): void {
  held = campaign;
}

/** Runs a job in the worker, on `campaign` if it needs one. Callers take turns: see `inTurn` in session.ts. */
export async function work<Job extends JobName>(
  label: string,
  job: Job,
  input: InputOf<Job>,
  campaign?: Campaign,
): Promise<ResultOf<Job>> {
  const { promise, resolve, reject } = Promise.withResolvers<ResultOf<Job>>();
  const running = (worker ??= startWorker('campaign'));
  // A busy worker reads no messages, so the only way to stop it is to end it.
  const end = (cause: Error): void => {
    running.terminate();
    worker = held = undefined;
    reject(cause);
  };
  let latest: Progress = { label, cancel: () => end(new Cancelled()) };
  running.onerror = ({ message }) => end(new Error(message || 'its worker could not be started.'));
  running.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ('result' in data) resolve(data.result as ResultOf<Job>);
    else if ('refusal' in data) reject(new InputError(data.refusal));
    else if ('failure' in data) reject(data.failure);
    else {
      latest = { ...latest, ...data };
      progress.value &&= latest;
    }
  };
  const unknown = campaign && campaign !== held;
  running.postMessage({ job, input, campaign: unknown ? JSON.stringify(campaign) : undefined } satisfies Request);
  held = campaign ?? held;
  const timer = setTimeout(() => (progress.value = latest), PATIENCE_MS);
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    progress.value = undefined;
  }
}
