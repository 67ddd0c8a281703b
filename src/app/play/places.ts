import { fogOver } from '../../campaign/fog.ts';
import { findHex } from '../../campaign/find.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import { InputError, quoted } from '../../input/error.ts';
import { SQUARE } from '../../maps/plan/pen.ts';
import type { Point } from '../../plan/point.ts';
import { onFloor } from '../../plan/space.ts';
import type { Move } from '../../play/moves.ts';
import { gameOf, siteAt } from '../../play/party.ts';
import { cellAt } from '../map/cell-at.ts';

export function isKnown({ campaign }: Lookup, hex: string): boolean {
  const { seen } = campaign.hexes[hex]!;
  return seen === 'visited' || seen === 'told';
}

/** What a click means, at a point in a map's own units. On the full map it reveals or hides, and on the party's it moves them. */
export function moveAt(lookup: Lookup, of: string, [x, y]: Point, full: boolean): Move | undefined {
  const subject = lookup.campaign.entities[of];
  const { hex, inside } = gameOf(lookup);
  if (subject?.kind === 'floor') {
    const index = subject.plan.spaces.findIndex((space) => space.area && onFloor(space, [x / SQUARE, y / SQUARE]));
    const id = subject.plan.spaces[index]?.area;
    if (id === undefined) return undefined;
    const seen = fogOver(lookup, subject)?.spaces.includes(index);
    if (full) return { do: seen ? 'hide' : 'reveal', id };
    const way = String(lookup.get(id, 'area').number);
    return seen && inside && inside.space !== index ? { do: 'go', way } : undefined;
  }
  const cell = cellAt(lookup.atlas.cells, [x, y]);
  if (!cell || inside) return undefined;
  if (full) return { do: isKnown(lookup, cell.number) ? 'hide' : 'reveal', id: cell.number };
  const near = cell.hex.terrain !== 'water' && cell.neighbours.some((next) => next?.number === hex);
  return near ? { do: 'go', way: cell.number } : undefined;
}

/** The id of an area of the site where the party is, or else of a hex. */
export function placeNumbered(lookup: Lookup, typed: string): string {
  const game = gameOf(lookup);
  const site = game.inside?.site ?? siteAt(lookup, game)?.id;
  const area = site && lookup.children(site, 'area').find(({ number }) => String(number) === typed.trim());
  const id = area ? area.id : findHex(lookup, typed)?.number;
  if (id === undefined) throw new InputError(`${quoted(typed)} is not the number of a hex, or of an area here.`);
  return id;
}
