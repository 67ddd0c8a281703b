import type { Area, Floor } from '../campaign/entities/dungeon.ts';
import type { Entity } from '../campaign/model.ts';
import type { Ground, Placement } from '../dungeon/dungeon.ts';
import { furnished } from '../dungeon/floors.ts';
import type { Wanted } from '../plan/furnish.ts';
import { hasPins, isPinned } from './pins.ts';
import type { Session } from './session.ts';

const areasOf = (family: readonly Entity[]): Area[] => family.filter((entity) => entity.kind === 'area');

/** A site's map as it stands, emptied of what its key put there, to be keyed again. */
export function groundOf(family: readonly Entity[]): Ground {
  const areas = areasOf(family);
  const floors = family.filter((entity): entity is Floor => entity.kind === 'floor');
  return {
    floors: floors.map(({ plan }) => ({ ...plan, props: plan.props.filter(({ keyed }) => !keyed) })),
    floorNames: floors.map(({ name }) => name),
    areas: areas.map(({ id }) => id),
    numbers: new Map(areas.map(({ id, number }) => [id, number])),
    notes: new Map(areas.map(({ id, notes = [] }) => [id, notes])),
    roles: new Map(areas.flatMap(({ id, role }) => (role ? [[id, role]] : []))),
  };
}

/** The contents and treasure that pins call for, by area number. */
export function placementsOf(family: readonly Entity[]): Map<number, Placement> {
  const pinnedIn = new Set(family.filter(hasPins).map(({ parent, kind }) => `${parent} ${kind}`));
  return new Map(
    areasOf(family).map((area) => {
      const contents = isPinned(area, 'contents') || isPinned(area, 'feature') || pinnedIn.has(`${area.id} monsters`);
      const treasure = isPinned(area, 'treasureGp') || pinnedIn.has(`${area.id} hoard`);
      return [
        area.number,
        { ...(contents && { contents: area.contents }), ...(treasure && { treasureGp: area.treasureGp }) },
      ];
    }),
  );
}

/** Puts other furniture in one area, and leaves the rest of its floor alone. */
export function refurnish({ draft }: Session, area: Area, wanted: readonly Wanted[]): void {
  const floor = draft.children(area.parent!, 'floor').find(({ number }) => number === area.floor);
  if (!floor) return;
  const space = floor.plan.spaces.findIndex((each) => each.area === area.id);
  const props = floor.plan.props.filter((prop) => !prop.keyed || prop.space !== space);
  floor.plan = furnished({ ...floor.plan, props }, new Map([[area.id, wanted]]), draft.resume(area).stream);
}
