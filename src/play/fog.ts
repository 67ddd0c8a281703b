import type { Floor } from '../campaign/entities/dungeon.ts';
import type { Fog } from '../campaign/entities/play.ts';
import { fogOver } from '../campaign/fog.ts';
import type { Cell } from '../hex/atlas.ts';
import type { Hex } from '../hex/model.ts';
import { InputError } from '../input/error.ts';
import { placedTitle } from '../book/titles.ts';
import { findHex } from '../campaign/find.ts';
import type { Turn } from './turn.ts';
import { Walker } from './walks.ts';

export function fogFor({ draft, game }: Turn, floor: Floor): Fog {
  const [site, number] = [floor.parent!, floor.number];
  return (
    fogOver(draft, floor) ??
    draft.begin('fog', game.id, `${site} ${number}`).done({ site, floor: number, spaces: [], doors: [] })
  );
}

/** Marks spaces as seen, and from the last of them each way as far as its first door or room. */
export function seeFrom(turn: Turn, floor: Floor, spaces: readonly number[]): void {
  const fog = fogFor(turn, floor);
  const walker = new Walker(floor.plan, fog);
  const glimpsed = walker.from(spaces.at(-1)!).flatMap((walk) => {
    const shut = walk.spaces.findIndex((space, i) => walk.doors[i]!.kind !== 'open' || walker.isRoomy(space));
    return walk.spaces.slice(0, shut < 0 ? undefined : shut);
  });
  fog.spaces = [...new Set([...fog.spaces, ...spaces, ...glimpsed])];
}

function mark({ draft }: Turn, { number }: Cell, seen: Hex['seen']): void {
  const { seen: _was, ...hex } = draft.campaign.hexes[number]!;
  draft.campaign.hexes = { ...draft.campaign.hexes, [number]: { ...hex, ...(seen && { seen }) } };
}

/** The party knows what is in a hex that it has visited, and the terrain of those around it. */
export function visit(turn: Turn, cell: Cell): void {
  mark(turn, cell, 'visited');
  for (const next of cell.neighbours)
    if (next && !turn.draft.campaign.hexes[next.number]!.seen) mark(turn, next, 'sighted');
}

/** The referee's own say in what the players know. Returns what was done. */
export function setSeen(turn: Turn, id: string, seen: boolean): string {
  const { draft, game, session } = turn;
  const verb = seen ? 'Revealed' : 'Hid';
  const cell = draft.has(id) ? undefined : findHex(draft, id);
  if (cell) {
    if (cell.number === game.hex && !seen) throw new InputError('The party is in that hex, so it cannot be hidden.');
    // A hex that has been visited has had its rolls, and must not have them again.
    const { seen: was } = cell.hex;
    const rolled = was === 'visited' || was === 'forgotten';
    mark(turn, cell, rolled ? (seen ? 'visited' : 'forgotten') : seen ? 'told' : undefined);
    return `${verb} hex ${cell.number}`;
  }
  const subject = session.get(id, 'area', 'dungeon', 'castle', 'ruin');
  const floors = draft.family(subject.kind === 'area' ? draft.get(subject.parent!) : subject);
  for (const floor of floors.filter((each) => each.kind === 'floor')) {
    const { spaces } = floor.plan;
    const meant = [...spaces.keys()].filter((i) => subject.kind !== 'area' || spaces[i]!.area === id);
    if (meant.length === 0) continue;
    const fog = fogFor(turn, floor);
    const here = game.inside?.site === fog.site && game.inside.floor === fog.floor ? game.inside.space : undefined;
    if (seen) seeFrom(turn, floor, meant);
    else if (subject.kind === 'area' && meant[0] === here)
      throw new InputError('The party is in that area, so it cannot be hidden.');
    else fog.spaces = fog.spaces.filter((space) => space === here || !meant.includes(space));
  }
  return `${verb} ${placedTitle(draft, subject)}`;
}
