import type { Command } from 'commander';
import { integer, positive } from './arguments.ts';
import { command, lazily, showing } from './declare.ts';

const load = () => import('./commands/edit.ts');
type Verb = keyof Awaited<ReturnType<typeof load>>;

const IDS = `
An ID is an id, a name, a hex number, "region", or a path such as 0407/12 or "Owl Hold/master".
"show CAMPAIGN ID --facts" lists the fields.`;

function editor(parent: Command, verb: Verb, usage: string, description: string, ...examples: string[]): Command {
  const shown = verb === 'restock' ? ['party', 'level'] : [];
  return showing(command(parent, usage, description, ...examples), 'json', ...shown, verb === 'undo' ? '' : 'tables')
    .addHelpText('after', usage.includes('id') ? IDS : '')
    .action(lazily(load, verb));
}

/** The commands that change a saved campaign. */
export function addEditors(program: Command): void {
  editor(
    program,
    'set',
    'set <campaign> <id> <field> <value>',
    'set a fact, which pins it',
    'set north 0407 name "Owl Hold"',
    'set north "Owl Hold/3" note "The party left a mule here."',
  );
  editor(
    program,
    'pin',
    'pin <campaign> <id> [field]',
    'keep a fact or a whole thing through rerolls',
    'pin north 0407 name',
  );
  editor(program, 'unpin', 'unpin <campaign> <id> [field]', 'let it be rerolled again', 'unpin north 0407');
  editor(
    program,
    'reroll',
    'reroll <campaign> <id> [field]',
    'roll a fact or a whole thing again, keeping what is pinned',
    'reroll north 0407',
    'reroll north region roads',
  );
  editor(
    program,
    'choose',
    'choose <campaign> <id>',
    'take another row for a roll, or type your own roll',
    'choose north 0407 2 --row 5',
  )
    .argument('<roll>', 'its number in "show --why"; alone, this lists its table', positive)
    .option('--row <n>', 'the row to take, counted from 1', positive)
    .option('--dice <n>', 'what your dice showed, before modifiers', integer);
  editor(
    program,
    'add',
    'add <campaign> <kind> <hex>',
    'add a village, town, castle, dungeon, ruin, lair or other site',
    'add north castle 0912 --name "Gull Rock"',
  ).option('--name <text>', 'its name (default: rolled)');
  editor(program, 'move', 'move <campaign> <id> <hex>', 'move a site', 'move north "Gull Rock" 0913');
  editor(
    program,
    'remove',
    'remove <campaign> <id>',
    'remove a site, path, person, rumour, band or hoard',
    'remove north 0913',
  );

  const road = program.command('road').description('draw and erase roads');
  editor(
    road,
    'draw',
    'draw <campaign> <hex...>',
    'draw a road through these hexes or places',
    'road draw north 0407 0912',
  ).option('--class <class>', 'game trail, trail, road or highway (default: road)');
  editor(
    road,
    'erase',
    'erase <campaign> <hex...>',
    'erase the road along these hexes, or all in one',
    'road erase north 0407 0408',
  );

  const hoard = program.command('hoard').description('move, merge and even out hoards');
  editor(
    hoard,
    'moveHoard',
    'move <campaign> <from> <to>',
    'move a hoard, merging it with any that is there',
    'hoard move north 0407/3 0407/9',
  );
  editor(
    hoard,
    'evenHoards',
    'even <campaign> <area...>',
    'share treasure equally among areas',
    'hoard even north 0407/3 0407/9',
  );

  editor(
    program,
    'restock',
    'restock <campaign> [id]',
    'stock a dungeon for another party',
    'restock north 0407 --party 6 --level 4',
  );
  editor(program, 'undo', 'undo <campaign>', 'take back the last edit', 'undo north');
}
