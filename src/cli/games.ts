import { Command } from 'commander';
import { integer, list } from './arguments.ts';
import { command, lazily, naming, saving, showing, styling, surveying } from './declare.ts';

const load = () => import('./commands/play.ts');

/** The commands that play a campaign one move at a time. */
export function addPlay(program: Command): void {
  const play = program.command('play').description('play one move at a time, solo or at the table');
  surveying(
    styling(
      saving(
        naming(
          command(
            play,
            'start [campaign]',
            'begin a hexcrawl, or with only a theme a delve, with nothing rolled; or begin in a campaign that you have',
            'play start --terrain map.txt -o north',
            'play start --theme "Goblin Warren" -o warren',
          ),
        ),
      ),
    ),
  )
    .option('--delve', 'begin a delve, in a theme that suits the party')
    .option('--areas <n>', 'about how many areas a delve has', integer)
    .action(lazily(load, 'start'));

  const move = (
    verb: 'go' | 'look' | 'note' | 'reveal' | 'hide' | 'finish',
    more: string,
    description: string,
    example: string,
  ): Command =>
    showing(command(play, `${verb} <campaign> ${more}`.trim(), description, `play ${verb} ${example}`), 'json').action(
      lazily(load, verb),
    );
  move('go', '<way>', 'one move: a way, or an action such as search', 'north northeast --dice 13,15').option(
    '--dice <list>',
    "what your dice showed, for the move's first rolls",
    (text) => list(text).map(integer),
  );
  move('look', '', 'where the party is', 'north');
  move('note', '<text>', 'write in the journal', 'north "Bought a mule."');
  move('reveal', '<id>', 'show the players a hex, area or site', 'north 0407');
  move('hide', '<id>', 'take that back', 'north 0407');
  move('finish', '', 'roll the rest of the map', 'north');
  saving(
    showing(
      command(play, 'journal <campaign>', 'every move and its rolls, as Markdown', 'play journal north -o journal.md'),
    ),
    'the file to write (default: print it)',
  ).action(lazily(load, 'journal'));

  const game = command(
    new Command().copyInheritedSettings(play),
    'on <campaign>',
    'an interactive game; "on" may be left out',
    'play north',
  );
  showing(game, 'json')
    .option('--own-dice', 'be asked for each roll')
    .action(lazily(() => import('./commands/interactive.ts'), 'interactive'));
  play.addCommand(game, { isDefault: true });
}
