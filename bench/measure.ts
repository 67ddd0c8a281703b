import { Bench } from 'tinybench';

export interface Race {
  readonly name: string;
  /** Each returns its result, so that the engine cannot skip the work. Ours comes first. */
  readonly runners: Readonly<Record<string, () => unknown>>;
  /** How many times as fast as a named runner ours should be. */
  readonly goals?: Readonly<Record<string, number>>;
  /** Calls in one timed sample, for work that is quicker than the clock. */
  readonly batch?: number;
}

const duration = (ms: number): string =>
  ms >= 1 ? `${ms.toFixed(1)} ms` : ms >= 0.001 ? `${(ms * 1e3).toFixed(1)} µs` : `${(ms * 1e6).toFixed(1)} ns`;

/** Times the runners side by side, prints their means and ratios, and returns the means in milliseconds. */
export function race({ name, runners, goals = {}, batch = 1 }: Race): number[] {
  const bench = new Bench({ time: 700, iterations: 3, warmupTime: 200, warmupIterations: 1, throws: true });
  for (const [runner, work] of Object.entries(runners)) {
    bench.add(runner, () => {
      let result: unknown;
      for (let i = 0; i < batch; i++) result = work();
      return [result];
    });
  }
  const means = bench.runSync().map(({ result }) => ('latency' in result ? result.latency.mean / batch : NaN));
  console.log(`\n${name}`);
  Object.keys(runners).forEach((runner, i) => {
    const [ratio, goal] = [means[i]! / means[0]!, goals[runner]];
    const verdict = goal === undefined ? '' : ` (goal ${goal}x: ${ratio >= goal ? 'met' : 'MISSED'})`;
    const compared = i === 0 ? '' : `  ${ratio.toFixed(2)}x the first${verdict}`;
    console.log(`  ${runner.padEnd(36)}${duration(means[i]!).padStart(12)}${compared}`);
  });
  return means;
}
