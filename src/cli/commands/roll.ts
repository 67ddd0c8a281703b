import { Stream } from '../../dice/stream.ts';
import { seedFor } from '../seed.ts';
import { type Rolling, subjectOf } from '../subject.ts';
import { report, times } from '../terminal.ts';

export async function roll(words: string[], options: Rolling): Promise<void> {
  const { count, json, modifier = 0, dice, column } = options;
  const subject = await subjectOf(words, options);
  if ('notation' in subject) {
    const stream = new Stream(seedFor(options));
    const totals = times(count, () => subject.roll(stream) + modifier);
    return report(
      json,
      totals.map((total) => ({ text: String(total), total })),
      ({ text }) => text,
    );
  }
  const [{ Roller }, { warnOfFaults }] = await Promise.all([
    import('../../tables/roller.ts'),
    import('../house-rules.ts'),
  ]);
  subject.rules.all.get(subject.name);
  await warnOfFaults(subject.rules, subject.name);
  const roller = new Roller(subject.rules.all, new Stream(seedFor(options)));
  const results = times(count, () => roller.print(subject.name, { modifier, dice, column }));
  // A blank line keeps results of several lines apart.
  await report(json, results, ({ text }) => (count > 1 && text.includes('\n') ? `${text}\n` : text));
}
