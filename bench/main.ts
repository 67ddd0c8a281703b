import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

// Each suite has a process of its own, so that one cannot warm or spoil the engine for the next.
const folder = join(import.meta.dirname, 'suites');
const wanted = process.argv.slice(2);
for (const suite of readdirSync(folder)) {
  if (wanted.length > 0 && !wanted.some((name) => suite.includes(name))) continue;
  if (spawnSync(process.execPath, [join(folder, suite)], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
