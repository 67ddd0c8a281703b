#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { InputError } from '../input/error.ts';
import { buildProgram } from './program.ts';
import { complain } from './terminal.ts';

// Each command's code is loaded after this, so later runs need not compile it again.
enableCompileCache();

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(error.message);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  complain(error.message);
  process.exitCode = 1;
}
