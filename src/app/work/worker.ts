import { builtInTables } from '../../content/built-in.ts';
import { InputError } from '../../input/error.ts';
import { hold, type JobName, JOBS } from './jobs.ts';

export interface Request {
  readonly job: JobName;
  readonly input: unknown;
  /** The campaign as JSON, when it is not the one that the worker holds. */
  readonly campaign: string | undefined;
}

export type Reply =
  | { readonly stage: string; readonly fraction: number }
  | { readonly result: unknown }
  | { readonly refusal: string }
  | { readonly failure: Error };

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', async ({ data: { job, input, campaign } }: MessageEvent<Request>) => {
  try {
    if (campaign !== undefined) hold(JSON.parse(campaign));
    reply({ result: await JOBS[job](input as never, (stage, fraction) => reply({ stage, fraction })) });
  } catch (error) {
    reply(error instanceof InputError ? { refusal: error.message } : { failure: error as Error });
  }
});

// The tables are read while the page is still starting.
builtInTables();
