import { entityBlocks, whyBlocks } from '../../book/entity.ts';
import { hexEntries } from '../../book/hexes.ts';
import { routeBlocks } from '../../book/travel.ts';
import { type Block, paragraph, section, table } from '../../book/tree.ts';
import { nameOf } from '../../book/voice.ts';
import { entityAt, hexNamed, landNamed } from '../../edit/address.ts';
import { dossierOf } from '../../edit/dossier.ts';
import type { Dossier } from '../../edit/edits.ts';
import { InputError } from '../../input/error.ts';
import { Travel } from '../../travel/route.ts';
import type { Shared } from '../arguments.ts';
import { openCampaign } from '../open.ts';
import { blocksText, print, report } from '../terminal.ts';

export async function route(path: string, from: string, to: string, { json }: Shared): Promise<void> {
  const lookup = await openCampaign(path);
  const { root } = lookup;
  if (root.kind !== 'region')
    throw new InputError(`This campaign is one ${root.kind}, with no map to travel on. Give a region.`, { file: path });
  const [start, end] = [landNamed(lookup, from), landNamed(lookup, to)];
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

function factBlocks({ id, title, facts, parts }: Dossier): Block[] {
  const rows = facts.map(({ field, value, pinned }) => [pinned ? `${field} (pinned)` : field, value]);
  const within = parts.map((part) => [part.id, part.title]);
  return section('topic', `${title}: ${id}`, [...table(['Field', 'Value'], rows), ...table(['Part', 'Name'], within)]);
}

export async function show(
  path: string,
  typed: string,
  { json, why, facts }: Shared & { why?: boolean; facts?: boolean },
): Promise<void> {
  const lookup = await openCampaign(path);
  const cell = hexNamed(lookup, typed);
  const entities = cell ? lookup.inHex(cell.number) : [entityAt(lookup, typed)];
  const keyed = entities.filter(({ kind }) => kind !== 'waypoint');
  if (facts) {
    const dossiers = [...(cell ? [cell.number] : []), ...keyed.map(({ id }) => id)].map((id) => dossierOf(lookup, id));
    return report(json, dossiers, (dossier) => blocksText(factBlocks(dossier)));
  }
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
  const ids = why
    ? entities.flatMap((entity) => whyBlocks(lookup, entity))
    : keyed.flatMap((entity) => paragraph([`${nameOf(entity)}: ${entity.id}`]));
  await print([blocksText(told), '', blocksText(ids)]);
}
