import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { roomsIn } from '../input/room-numbers.ts';
import { integer, list, placement } from './arguments.ts';
import { command, lazily, naming, saving, showing, styling, surveying } from './declare.ts';
import { addEditors } from './editors.ts';
import { addPlay } from './games.ts';

const placing = (subject: Command): Command =>
  subject
    .option('--fix <n=contents[:text]>', 'place a monster, trap, special or empty by hand; repeatable', placement)
    .option('--hoard <n>', 'the area that holds the largest hoard', integer);

function addGenerators(program: Command): void {
  const load = () => import('./commands/generate.ts');
  surveying(
    styling(
      saving(
        naming(
          command(
            program,
            'region',
            'a whole region, on your map or a generated one',
            'region --terrain map.txt --party 6 --level 3 -o north',
          ),
        ),
      ),
    ),
  )
    .option('--layers <list>', 'only some of roads, castles, dungeons', list)
    .option('--paths <percent>', 'land hexes that have a path (default: 30)', integer)
    .option('--hexes-per-lord <n>', 'land hexes for each ruled castle, at most (default: 150)', integer)
    .option('--no-cities', "reroll a castle's settlement if it is a city")
    .action(lazily(load, 'region'));
  styling(
    saving(
      placing(
        naming(
          command(
            program,
            'dungeon',
            'one dungeon: planned, on your map, or grown as a delve',
            'dungeon --areas 18 --theme "Drowned Abbey" --level 2',
          ),
        ),
      ),
    ),
  )
    .option('--areas <n>', 'exactly this many, or for a delve about this many (default: rolled)', integer)
    .option('--levels <n>', 'how many floors', integer)
    .option('--map <file>', 'a Watabou or donjon map to stock')
    .option('--delve', "grow the map roll by roll from the theme's dice")
    .action(lazily(load, 'dungeon'));
  styling(
    saving(
      naming(
        command(
          program,
          'castle',
          'one castle, with its plans and key',
          'castle --type G --land swamp --inhabitants character',
        ),
      ),
    ),
  )
    .option('--type <A-I>', 'from a small shell keep to a fortress complex (default: rolled)')
    .option('--land <terrain>', 'the terrain around it (default: plains)')
    .option('--coast', 'it stands by the sea')
    .option('--inhabitants <kind>', 'deserted, monster, humans or character (default: rolled)')
    .option('--no-cities', 'reroll its settlement if it is a city')
    .option('--brief', 'only print the rolled facts')
    .action(lazily(load, 'castle'));
  saving(
    placing(
      naming(
        command(
          program,
          'stock',
          'a full key for a map drawn on paper',
          'stock --areas 30 --party 6 --level 3 --fix 17=monster:ogre --hoard 17',
        ),
      ),
    ),
    'also save it as a campaign in this folder',
  )
    .option('--areas <n>', 'how many numbered areas the map has', integer)
    .option('--order <list>', 'its room numbers, nearest the entrance first', roomsIn)
    .action(lazily(load, 'stock'));
  showing(
    command(program, 'room', 'one room from the room chart', 'room -n 3'),
    'seed',
    'tables',
    'level',
    'count',
    'json',
  ).action(lazily(() => import('./commands/room.ts'), 'room'));
}

function addTables(program: Command): void {
  const rolling = (subject: Command): Command =>
    subject
      .option('--modifier <n>', 'added to the total', integer)
      .option('--dice <dice>', "other dice than the table's own")
      .option('--column <name|n>', 'only this column of the table');
  rolling(
    showing(
      command(
        program,
        'roll [dice|table...]',
        'roll dice or a table',
        'roll 4d6kh3 -n 6',
        'roll "Omens" --tables omens.md',
      ),
      'seed',
      'tables',
      'count',
      'json',
    ),
  ).action(lazily(() => import('./commands/roll.ts'), 'roll'));
  rolling(
    showing(
      command(
        program,
        'odds [dice|table...]',
        "the exact odds of dice, a table, or meeting a theme's boss",
        'odds 2d6+1',
        'odds "Side Path"',
        'odds --theme "Goblin Warren"',
      ),
      'tables',
      'theme',
      'json',
    ),
  )
    .option('--rows', 'the odds of each row, without following its calls')
    .action(lazily(() => import('./commands/odds.ts'), 'odds'));

  const tables = program.command('tables').description('list, check and convert tables');
  const verbs = {
    list: 'the tables in a file, or the built-in ones',
    check: 'gaps, overlaps, missing tables and endless calls',
    convert: "the same tables in Marchwarden's Markdown",
  };
  for (const verb of ['list', 'check', 'convert'] as const) {
    const subject = command(tables, `${verb} [file...]`, verbs[verb], `tables ${verb} notes.txt`);
    if (verb === 'convert') saving(showing(subject, 'tables'), 'the file to write (default: print it)');
    else showing(subject, 'tables', 'json');
    subject.action(lazily(() => import('./commands/tables.ts'), verb));
  }
  const theme = program.command('theme').description('list themes, or start one');
  showing(command(theme, 'list', 'the built-in themes', 'theme list'), 'json').action(
    lazily(() => import('./commands/theme.ts'), 'list'),
  );
  saving(
    showing(command(theme, 'new [name]', 'a form to fill in', 'theme new "Salt Mine" -o salt-mine.md')),
    'the file to write (default: print it)',
  ).action(lazily(() => import('./commands/theme.ts'), 'form'));
}

function addReaders(program: Command): void {
  const load = () => import('./commands/consult.ts');
  showing(
    command(
      program,
      'route <campaign> <from> <to>',
      'the quickest way between two hexes or places',
      'route north 0407 "Owl Hold"',
    ),
    'json',
  ).action(lazily(load, 'route'));
  showing(
    command(
      program,
      'show <campaign> <id>',
      'a hex, place or person, and the rolls behind it',
      'show north 0407 --why',
    ),
    'json',
  )
    .option('--why', 'list the rolls')
    .option('--facts', 'list the fields that set, pin and reroll take')
    .action(lazily(load, 'show'));
  styling(
    saving(
      showing(
        command(
          program,
          'export <campaign>',
          'the book or the maps of a saved campaign',
          'export north --to svg --players -o handouts',
        ),
      ),
      'the folder to write',
    ),
  )
    .option('--to <format>', 'html or svg', 'html')
    .option('--players', 'only what players may see')
    .option('--only <id|name>', 'one castle or dungeon, or the region for its hex map alone')
    .option('--fealty', 'draw who owes fealty to whom')
    .action(lazily(() => import('./commands/export.ts'), 'exportCampaign'));
}

export function buildProgram(): Command {
  const program = new Command('marchwarden').description(manifest.description).version(manifest.version);
  addGenerators(program);
  addTables(program);
  addReaders(program);
  addEditors(program);
  addPlay(program);
  showing(
    command(program, 'app', 'open the web app in your browser, and print where its file is', 'app'),
    'json',
  ).action(lazily(() => import('./commands/app.ts'), 'app'));
  return program;
}
