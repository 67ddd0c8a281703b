import { Floor } from './floor.ts';
import { FLOOR_NAMES } from './heart.ts';
import type { Role } from './roles.ts';
import type { Site } from './site.ts';

/**
 * Where there is no tower keep, the lord lives over a run of adjoining rooms. The stair is in the first of them, and
 * the upper rooms open one from another. The rest of `rooms` are seen as roofs.
 */
export function raiseUpperRange(site: Site, ground: Floor, rooms: readonly number[], roles: readonly Role[]): Floor {
  const upper = new Floor(site, FLOOR_NAMES[1]);
  rooms.forEach((room, i) => {
    const { outline, shape } = ground.spaces[room]!;
    if (i >= roles.length) return upper.raise({ kind: 'roof', outline });
    const above = upper.add({ outline }, shape, roles[i]);
    if (above > 0) upper.join(above - 1, above);
  });
  return upper;
}
