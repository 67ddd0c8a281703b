import type { Command } from 'commander';
import { integer, positive, repeated } from './arguments.ts';

type Action = (...args: never[]) => Promise<void>;

/** Loads a command's code only when it is run, so that a roll of the dice does not wait for the map drawing. */
export function lazily<Name extends string>(
  load: () => Promise<Record<Name, Action>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}

export function command(parent: Command, usage: string, description: string, ...examples: string[]): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--seed <text>', 'the same seed gives the same result (default: a new one, which is shown)')
    .option(
      '--tables <file|dir>',
      'your own tables, which replace built-in ones of the same name; repeatable',
      repeated,
    )
    .option('--party <n>', 'characters in the party (default: 4)', integer)
    .option('--level <1-14>', "the party's level (default: 1)", integer)
    .option('--theme <name|file>', 'the theme of dungeons (default: one that suits)')
    .option('--setting <name>', 'western or eastern (default: western)')
    .option('--stocking <method>', 'thirds, averages, dice or rooms (default: thirds)')
    .option('--budget <kind>', 'total, or step for only the XP between levels (default: total)')
    .option('-n, --count <n>', 'how many to make', positive, 1)
    .option('--json', 'print one JSON object a line')
    .addHelpText('after', `\nExample:\n${examples.map((example) => `  marchwarden ${example}`).join('\n')}`);
}

/** Every command takes the shared options, so that scripts can pass them alike. Its help shows those that bear on it. */
export function showing(subject: Command, ...names: string[]): Command {
  for (const option of subject.options) if (!names.includes(option.name())) option.hideHelp();
  return subject;
}

export const saving = (
  subject: Command,
  where = 'the folder to write (default: a new one named for the place)',
): Command => subject.option('-o, --output <dir>', where).option('--force', 'overwrite what is there');
