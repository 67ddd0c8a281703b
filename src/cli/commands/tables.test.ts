import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const COMMAND = join(import.meta.dirname, '../main.ts');
const cwd = mkdtempSync(join(tmpdir(), 'marchwarden-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const SKY = 'Sky\nd4\tResult\n1-3\tFog\n4\tHail\n';
const run = (line) => spawnSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd, input: SKY, encoding: 'utf8' });

test('convert writes a file that rolls the same, and overwrites only when forced', { timeout: 30_000 }, () => {
  expect(run('tables convert - -o sky.md')).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, 'sky.md'), 'utf8')).toContain('| 1-3 | Fog');
  expect(run('odds sky.md --tables - --json').stdout).toContain('{"text":"Fog","probability":0.75,"fraction":"3/4"}');
  expect(run('tables convert - -o sky.md')).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(run('tables convert - -o sky.md --force').status).toBe(0);
});

test('a mistyped file is not taken for the name of a table', () => {
  expect(run('roll skye.md')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('skye.md: There is no such'),
  });
});
