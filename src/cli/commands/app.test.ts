import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

test('with no browser to be found, app prints where its file is and succeeds', () => {
  const options = { env: { PATH: resolve('examples') }, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/marchwarden.js', 'app'], options);
  expect([status, stdout, stderr]).toEqual([
    0,
    `${resolve('dist/app.html')}\n`,
    expect.stringMatching(/open that file/i),
  ]);
});
