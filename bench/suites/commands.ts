import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The median of this many runs is reported. */
const RUNS = 7;
const COMMAND = join(import.meta.dirname, '../../dist/marchwarden.js');
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

interface Cost {
  readonly ms: number;
  readonly megabytes: number;
}

function measure(args: readonly string[], runs = RUNS): Cost {
  const run = (...flags: string[]): string => execFileSync(process.execPath, [...flags, ...args], { encoding: 'utf8' });
  // The run that is asked for its memory is not timed, and warms the caches for the others.
  const kilobytes = Number(run('--import', REPORT_PEAK).trim().split('\n').at(-1));
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return { ms: times.sort((a, b) => a - b)[runs >> 1]!, megabytes: kilobytes / 1024 };
}

function show(name: string, cost: Cost, goal: Partial<Cost> = {}): void {
  const figure = (value: number, unit: string, most: number | undefined): string => {
    const verdict = most === undefined ? '' : ` (goal ${most.toFixed(0)}: ${value <= most ? 'met' : 'MISSED'})`;
    return `${value.toFixed(0).padStart(6)} ${unit}${verdict}`.padEnd(30);
  };
  const figures = figure(cost.ms, 'ms', goal.ms) + figure(cost.megabytes, 'MB', goal.megabytes);
  console.log(`  ${name.padEnd(24)}${figures.trimEnd()}`);
}

using folder = mkdtempDisposableSync(join(tmpdir(), 'marchwarden-'));
const printing = (...words: string[]): string[] => [COMMAND, ...words, '--seed', 'bench'];
const saving = (...words: string[]): string[] => printing(...words, '--force', '-o', join(folder.path, words.join('')));

console.log('\nWhole processes: wall time and peak memory');
const bare = measure(['-e', '0']);
show('node -e 0', bare);
show('roll 3d6', measure(printing('roll', '3d6')), { ms: 2.5 * bare.ms });
show('roll "Side Path"', measure(printing('roll', 'Side Path')));
show('room', measure(printing('room')));
show('stock --areas 30', measure(printing('stock', '--areas', '30')));
show('dungeon --areas 36', measure(saving('dungeon', '--areas', '36')));
show('castle --type G', measure(saving('castle', '--type', 'G')));
show('region --size 30x10', measure(saving('region', '--size', '30x10')), { ms: 500, megabytes: 200 });
show('region --size 98x98', measure(saving('region', '--size', '98x98'), 3), { ms: 4000, megabytes: 700 });
