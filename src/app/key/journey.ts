import { routeBlocks } from '../../book/travel.ts';
import { type Block, paragraph } from '../../book/tree.ts';
import { Voice } from '../../book/voice.ts';
import type { Region } from '../../campaign/entities/wilderness.ts';
import { findEntity, findHex } from '../../campaign/find.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import { InputError, quoted } from '../../input/error.ts';
import { Travel } from '../../travel/route.ts';

function endNamed(lookup: Lookup, typed: string): Cell {
  const cell = findHex(lookup, typed) ?? findHex(lookup, new Voice(lookup).hexOf(findEntity(lookup, typed)) ?? '');
  if (cell && isLand(cell)) return cell;
  throw new InputError(`${quoted(typed)} is ${cell ? 'on open water, and routes go by land' : 'not in any one hex'}.`);
}

/** The quickest way between two hexes or places, as far as they have been given. */
export function journeyOf(
  lookup: Lookup,
  region: Region,
  typed: readonly string[],
): { blocks: Block[]; hexes?: string[]; way?: string[] } {
  try {
    const [start, end] = typed.filter(Boolean).map((place) => endNamed(lookup, place));
    if (!start || !end) {
      const hint = `Click the map, or type a hex number or a name, to say where the party ${start ? 'is going' : 'starts'}.`;
      return { blocks: paragraph([hint]), hexes: start ? [start.number] : [] };
    }
    const hexes = [start.number, end.number];
    const route = new Travel(lookup, region).route(start, end);
    if (!route) return { blocks: paragraph(['There is no way by land. The party will need a boat.']), hexes };
    return {
      blocks: routeBlocks(lookup, start, route),
      hexes,
      way: [start.number, ...route.legs.map(({ hex }) => hex)],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { blocks: paragraph([{ strong: error.message }]) };
  }
}
