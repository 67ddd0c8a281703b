import { Voice } from '../book/voice.ts';
import { findEntity, findHex } from '../campaign/find.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { type Cell, isLand } from '../hex/atlas.ts';
import { InputError, quoted } from '../input/error.ts';
import { hasFact, isBookkeeping } from './facts.ts';
import { SITES } from './session.ts';
import { placedTitle } from '../book/titles.ts';

/** A hex by its number, or by its label on the referee's map. */
export const hexNamed = (lookup: Lookup, typed: string): Cell | undefined =>
  findHex(lookup, typed) ?? lookup.atlas.cells.find(({ hex }) => hex.label?.toLowerCase() === typed.toLowerCase());

/** What is keyed in a hex, the site before what stands in or beside it. */
function keyedIn(lookup: Lookup, { number }: Cell): Entity[] {
  const here = lookup.inHex(number).filter((entity) => !isBookkeeping(entity));
  const rank = ({ kind, parent }: Entity): number =>
    (SITES as readonly string[]).includes(kind) ? Number(parent !== lookup.campaign.root) : 2;
  return here.sort((a, b) => rank(a) - rank(b));
}

/** A part of an entity: an area by its number, or its "master", "hoard", "monsters" or the like. */
function partOf(lookup: Lookup, whole: Entity, step: string): Entity | undefined {
  const word = step.trim().toLowerCase();
  const parts = [whole, ...lookup.children(whole.id, 'dungeon')].flatMap(({ id }) => lookup.children(id));
  return parts.find((part) =>
    /^\d+$/.test(word)
      ? part.kind === 'area' && part.number === Number(word)
      : part.kind === word || part.slot === word || ('name' in part && part.name?.toLowerCase() === word),
  );
}

function candidates(lookup: Lookup, typed: string): Entity[] {
  const { root } = lookup;
  if (typed.toLowerCase() === root.kind) return [root];
  const cell = hexNamed(lookup, typed);
  const here = cell ? keyedIn(lookup, cell) : [];
  if (here.length > 0) return here;
  if (cell && findHex(lookup, typed)) throw new InputError(`Nothing is keyed in hex ${cell.number}.`);
  const slash = typed.lastIndexOf('/');
  if (slash < 0 || Object.values(lookup.campaign.entities).some((each) => 'name' in each && each.name === typed))
    return [findEntity(lookup, typed)];
  const [whole, step] = [entityAt(lookup, typed.slice(0, slash).trim()), typed.slice(slash + 1)];
  const part = partOf(lookup, whole, step);
  if (part) return [part];
  throw new InputError(`${placedTitle(lookup, whole)} has no area or part called ${quoted(step)}.`);
}

/**
 * The entity that a referee means by an id, a name, a hex number, "region", or a path such as "0407/12/hoard".
 * Where it lacks the `field` that is wanted, and a thing in it or beside it has that, they mean that thing.
 */
export function entityAt(lookup: Lookup, typed: string, field?: string): Entity {
  const named = candidates(lookup, typed);
  const [first] = named as [Entity];
  if (field === undefined || first.kind === 'region') return first;
  const inner = lookup.children(
    first.id,
    ...(first.kind === 'area' ? (['monsters', 'hoard'] as const) : (['dungeon', 'settlement'] as const)),
  );
  return [...named, ...inner].find((entity) => hasFact(lookup, entity, field)) ?? first;
}

/** A hex of land by its number, or by the name of something that is in it. */
export function landNamed(lookup: Lookup, typed: string): Cell {
  const cell =
    hexNamed(lookup, typed) ?? lookup.atlas.byNumber.get(new Voice(lookup).hexOf(entityAt(lookup, typed)) ?? '');
  if (!cell) throw new InputError(`${quoted(typed)} is not in any one hex of the map. Give a hex number.`);
  if (!isLand(cell)) throw new InputError(`${quoted(typed)} is on open water, and routes go by land.`);
  return cell;
}
