import { type Command, Option } from 'commander';
import { decimal, integer, positive, repeated, size, word } from './arguments.ts';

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

export const naming = (subject: Command): Command => subject.option('--name <text>', 'its name (default: rolled)');

/** A lone site has no hex map, so its help leaves that style out. */
export const styling = (subject: Command): Command =>
  subject
    .addOption(
      new Option('--map-style <style>', 'colour, ink or overlay (default: colour)').hideHelp(
        ['dungeon', 'castle'].includes(subject.name()),
      ),
    )
    .option('--plan-style <style>', 'hatched or blue (default: hatched)');

export const surveying = (subject: Command): Command =>
  subject
    .option('--terrain <file>', 'a Text Mapper, Worldographer, Azgaar or CSV map')
    .option('--word <word=meaning>', 'what a word of that map stands for, such as bog=swamp; repeatable', word)
    .option('--size <24x16>', 'columns and rows of generated terrain, or of an Azgaar map', size)
    .option('--country <kind>', 'inland, coast, islands, highlands or desert (default: coast)')
    .option('--start <hex>', "the party's base")
    .option('--hex-miles <n>', 'miles across a hex (default: 6)', decimal);
