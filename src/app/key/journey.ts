import { routeBlocks } from '../../book/travel.ts';
import { type Block, paragraph } from '../../book/tree.ts';
import type { Region } from '../../campaign/entities/wilderness.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { landNamed } from '../../edit/address.ts';
import { InputError } from '../../input/error.ts';
import { Travel } from '../../travel/route.ts';

/** The quickest way between two hexes or places, as far as they have been given. */
export function journeyOf(
  lookup: Lookup,
  region: Region,
  typed: readonly string[],
): { blocks: Block[]; hexes?: string[]; way?: string[] } {
  try {
    const [start, end] = typed.filter(Boolean).map((place) => landNamed(lookup, place));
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
