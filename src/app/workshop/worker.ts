import { InputError } from '../../input/error.ts';
import { stock } from './paper.ts';
import { converted, odds, roll, survey } from './table-jobs.ts';
import { markdownFrom, sheetFrom, themeFile, tryTheme } from './theme-jobs.ts';

const JOBS = { survey, odds, roll, converted, tryTheme, sheetFrom, markdownFrom, themeFile, stock };

export type Job = keyof typeof JOBS;
export type Input<J extends Job> = Parameters<(typeof JOBS)[J]>[0];
export type Output<J extends Job> = ReturnType<(typeof JOBS)[J]>;
export type Answer<J extends Job> =
  | { readonly value: Output<J>; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: string };

addEventListener('message', ({ data: { job, input } }: MessageEvent<{ job: Job; input: never }>) => {
  try {
    postMessage({ value: JOBS[job](input) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    postMessage({ problem: error.problem });
  }
});
