import { entityBlocks, whyBlocks } from '../../book/entity.ts';
import { hexEntries } from '../../book/hexes.ts';
import { routeBlocks } from '../../book/travel.ts';
import { paragraph } from '../../book/tree.ts';
import { nameOf, Voice } from '../../book/voice.ts';
import { findEntity, findHex } from '../../campaign/find.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { type Cell, isLand } from '../../hex/atlas.ts';
import { InputError, quoted } from '../../input/error.ts';
import { Travel } from '../../travel/route.ts';
import type { Shared } from '../arguments.ts';
import { openCampaign } from '../open.ts';
import { blocksText, print } from '../terminal.ts';

/** A hex by its number, or by the name of something that is in it. */
function placeNamed(lookup: Lookup, typed: string): Cell {
  const labelled = (): Cell | undefined =>
    lookup.atlas.cells.find(({ hex }) => hex.label?.toLowerCase() === typed.toLowerCase());
  const cell =
    findHex(lookup, typed) ??
    labelled() ??
    lookup.atlas.byNumber.get(new Voice(lookup).hexOf(findEntity(lookup, typed)) ?? '');
  if (!cell) throw new InputError(`${quoted(typed)} is not in any one hex of the map. Give a hex number.`);
  if (!isLand(cell)) throw new InputError(`${quoted(typed)} is on open water, and routes go by land.`);
  return cell;
}

export async function route(path: string, from: string, to: string, { json }: Shared): Promise<void> {
  const lookup = await openCampaign(path);
  const { root } = lookup;
  if (root.kind !== 'region')
    throw new InputError(`This campaign is one ${root.kind}, with no map to travel on. Give a region.`, { file: path });
  const [start, end] = [placeNamed(lookup, from), placeNamed(lookup, to)];
  const found = new Travel(lookup, root).route(start, end);
  if (!found)
    throw new InputError(`There is no way by land from ${start.number} to ${end.number}. The party will need a boat.`);
  if (!json) return print([blocksText(routeBlocks(lookup, start, found))]);
  const { legs, days, miles, tollSp } = found;
  const crossings = legs
    .flatMap((leg) => leg.crossings)
    .map(({ name, hex, over, by, delayDays }) => ({ name, hex, over, by, delayDays }));
  const tolls = legs
    .flatMap((leg) => leg.obstacles)
    .map(({ name, hex, type, tollSp: sp }) => ({ name, hex, type, tollSp: sp }));
  await print([
    JSON.stringify({ hexes: [start.number, ...legs.map(({ hex }) => hex)], days, miles, tollSp, tolls, crossings }),
  ]);
}

export async function show(path: string, typed: string, { json, why }: Shared & { why?: boolean }): Promise<void> {
  const lookup = await openCampaign(path);
  const cell = findHex(lookup, typed);
  const entities = cell ? lookup.inHex(cell.number) : [findEntity(lookup, typed)];
  if (json)
    return print(
      [...(cell ? [{ number: cell.number, ...cell.hex }] : []), ...entities].map((each) => JSON.stringify(each)),
    );
  const entry = cell && hexEntries(lookup).get(cell);
  const told = cell
    ? entry
      ? [entry]
      : paragraph([`${cell.number}: ${cell.hex.terrain}, with nothing keyed.`])
    : entityBlocks(lookup, entities[0]!);
  const ids = entities.flatMap((entity) =>
    why ? whyBlocks(lookup, entity) : paragraph([`${nameOf(entity)}: ${entity.id}`]),
  );
  await print([blocksText(told), '', blocksText(ids)]);
}
