import { type Block, bullets, labelled, type Line, paragraph, wordsOf } from '../../book/tree.ts';
import { settle } from '../../campaign/settings.ts';
import { Stream } from '../../dice/stream.ts';
import { rollRoom, type Room } from '../../dungeon/room.ts';
import { Roller } from '../../tables/roller.ts';
import { capitalised } from '../../text/english.ts';
import type { Text } from '../../text/spans.ts';
import type { Shared } from '../arguments.ts';
import { loadHouseRules, warnOfFaults } from '../house-rules.ts';
import { seedFor } from '../seed.ts';
import { blocksText, print, times } from '../terminal.ts';

/** A room on its own refers to nothing, so its text is already a line of the book. */
const asLine = (text: Text): Line => text as Line;

function roomBlocks(room: Room): Block[] {
  return [
    ...paragraph([{ strong: room.function }, ` (${room.category.toLowerCase()})`]),
    ...paragraph(asLine(room.look)),
    ...bullets([
      room.contents === 'empty' ? [] : labelled(capitalised(room.contents), asLine(room.feature)),
      labelled('Treasure', room.treasure === null ? [] : [`${room.treasure}.`]),
      labelled('Exits', [`${room.exits.join(', ')}.`]),
    ]),
  ];
}

export async function room(options: Shared): Promise<void> {
  const { level } = settle(options);
  const rules = await loadHouseRules(options);
  await warnOfFaults(rules);
  const roller = new Roller(rules.all, new Stream(seedFor(options)));
  await print(
    times(options.count, (i) => {
      const rolled = rollRoom(roller, level);
      if (!options.json) return (i > 0 ? '\n' : '') + blocksText(roomBlocks(rolled));
      return JSON.stringify({
        ...rolled,
        look: wordsOf(asLine(rolled.look)),
        feature: wordsOf(asLine(rolled.feature)),
      });
    }),
  );
}
