import type { Making } from '../campaign/draft.ts';
import type { Area, Floor } from '../campaign/entities/dungeon.ts';
import type { Stream } from '../dice/stream.ts';
import { exitsOf } from '../plan/exits.ts';
import { furnish, type Wanted } from '../plan/furnish.ts';
import { signedArea } from '../plan/geometry.ts';
import type { Plan } from '../plan/model.ts';
import type { Chamber } from './rooms.ts';

/** The floor and the size of each area of a layout, by its key. Sizes are in 10-foot squares. */
export function chambersOf(floors: readonly Plan[]): Map<string, Chamber & { floor: number }> {
  const chambers = new Map<string, Chamber & { floor: number }>();
  floors.forEach(({ spaces, feetPerSquare }, i) => {
    for (const { area, outline, natural } of spaces) {
      if (area !== undefined)
        chambers.set(area, { floor: i + 1, natural, squares: signedArea(outline) * (feetPerSquare / 10) ** 2 });
    }
  });
  return chambers;
}

/** A keyed area, and the props that its key mentions. */
export type Keyed = readonly [Area, readonly Wanted[]];

/** Adds what the keys mention, marked so that it can be taken out again. */
export function furnished(plan: Plan, wanted: ReadonlyMap<string, readonly Wanted[]>, stream: Stream): Plan {
  const full = furnish(plan, wanted, stream);
  for (const prop of full.props.slice(plan.props.length)) prop.keyed = true;
  return full;
}

/** Stores a site's floors, furnished and with ids in place of the layout's keys, and copies each area's exits from them. */
export function storeFloors(
  site: Making,
  floors: readonly Plan[],
  keyed: ReadonlyMap<string, Keyed>,
  names?: readonly string[],
): Floor[] {
  const idOf = <Key extends string | null | undefined>(key: Key): Key | string => keyed.get(key ?? '')?.[0].id ?? key;
  const wanted = new Map(keyed.values().map(([area, props]) => [area.id, props]));
  return floors.map((bare, i) => {
    const floor = site.child('floor', i + 1);
    const spaces = bare.spaces.map((space) =>
      space.area === undefined ? space : { ...space, area: idOf(space.area) },
    );
    const stairs = bare.stairs.map((stair) => ({ ...stair, to: idOf(stair.to) }));
    const plan = furnished({ ...bare, spaces, stairs }, wanted, floor.stream);
    for (const [id, exits] of exitsOf(plan))
      site.draft.get(id, 'area').exits = exits.map(({ to, kind }) => ({ to, kind }));
    return floor.done({ name: names?.[i] ?? `Level ${i + 1}`, number: i + 1, plan });
  });
}
