import { fileURLToPath } from 'node:url';
import open from 'open';
import { InputError } from '../../input/error.ts';
import type { Shared } from '../arguments.ts';
import { kindAt } from '../files.ts';
import { report, tell } from '../terminal.ts';

export async function app({ json }: Shared): Promise<void> {
  // It is built beside the library, wherever this code has been bundled to.
  const file = fileURLToPath(new URL('app.html', import.meta.resolve('marchwarden')));
  if (kindAt(file) !== 'file') throw new InputError('The app has not been built. Run "npm run build".', { file });
  await report(json, [{ file }], () => file);
  // A launcher that starts may still find no browser, and does not say so.
  const advice = await open(file).then(
    () => 'If no browser opens, open that file in one.',
    () => 'No browser could be started. Open that file in one.',
  );
  tell(advice);
}
