import { createInterface } from 'node:readline';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { applyEdit } from '../../edit/apply.ts';
import { InputError } from '../../input/error.ts';
import { type Move, RollNeeded } from '../../play/moves.ts';
import { amend } from '../amend.ts';
import type { Shared } from '../arguments.ts';
import { openCampaign } from '../open.ts';
import { begun, playIn, printScene, subjectOf } from '../playing.ts';
import { complain, tell } from '../terminal.ts';

const HELP = `Type a way or an action from the list, or the number of an area or a neighbouring hex. Also:
  note TEXT          write in the journal
  dice               roll your own dice, or stop doing so
  reveal ID, hide ID show the players a hex, area or site, or take it back
  finish             roll the rest of the map
  look, undo, help, quit
Every move is saved.`;

/** The next line that the player types, or nothing once they have gone. */
type Ask = (prompt: string) => Promise<string | undefined>;

/** Makes a move, asking for each roll that it needs until the player leaves the rest to the game. */
async function withOwnDice(path: string, way: string, ask: Ask, json: boolean | undefined): Promise<void> {
  const dice: number[] = [];
  for (let asking = true; ;) {
    try {
      return await printScene(await playIn(path, () => ({ do: 'go', way, dice, ask: asking })), json);
    } catch (error) {
      if (error instanceof InputError && dice.pop() !== undefined) complain(error.message);
      else if (!(error instanceof RollNeeded)) throw error;
      else {
        const typed = await ask(`Roll ${error.dice} for ${error.table} (Enter rolls the rest): `);
        if (typed === undefined) return;
        if (/^-?\d{1,9}$/.test(typed)) dice.push(Number(typed));
        else if (typed === '') asking = false;
        else complain('Type the number that the dice show.');
      }
    }
  }
}

function takeBack(lookup: Lookup<Campaign>): Campaign {
  const { campaign, report } = applyEdit(lookup.campaign, { do: 'undo' });
  tell(report.join('\n'));
  return campaign;
}

function moveFor(word: string, rest: string, line: string): (lookup: Lookup) => Move {
  if (word === 'note') return () => ({ do: 'note', text: rest });
  if (word === 'reveal' || word === 'hide') return (lookup) => ({ do: word, id: subjectOf(lookup, rest) });
  return () => (word === 'finish' ? { do: 'finish' } : { do: 'go', way: word === 'go' ? rest : line });
}

export async function interactive(
  path: string,
  { json, ownDice = false }: Shared & { ownDice?: boolean },
): Promise<void> {
  await printScene(await playIn(path), json);
  tell('\nType help for what else can be done.');
  using reader = createInterface({ input: process.stdin, output: process.stderr });
  const lines = reader[Symbol.asyncIterator]();
  const ask: Ask = async (prompt) => {
    if (process.stdin.isTTY) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else process.stderr.write(prompt);
    return ((await lines.next()).value as string | undefined)?.trim();
  };
  for (let line; (line = await ask('\n> ')) !== undefined;) {
    const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line)!;
    const word = first.toLowerCase();
    if (word === 'quit' || word === 'exit' || word === 'q') return;
    try {
      if (word === 'help' || word === '?') tell(HELP);
      else if (word === 'dice') {
        ownDice = !ownDice;
        tell(ownDice ? 'You roll the dice.' : 'The game rolls the dice.');
      } else if (word === '' || word === 'look' || word === 'undo') {
        if (word === 'undo') await amend(path, takeBack);
        await printScene(begun(await openCampaign(path)), json, {}, false);
      } else if (ownDice && !['note', 'reveal', 'hide', 'finish'].includes(word))
        await withOwnDice(path, word === 'go' ? rest : line, ask, json);
      else await printScene(await playIn(path, moveFor(word, rest, line)), json);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(error.message);
    }
  }
}
