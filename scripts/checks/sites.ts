import type { Castle } from '../../src/campaign/entities/castle.ts';
import type { Area, Dungeon, Floor } from '../../src/campaign/entities/dungeon.ts';
import type { Lookup } from '../../src/campaign/lookup.ts';
import { exitsOf } from '../../src/plan/exits.ts';
import { planFaults } from '../../src/plan/faults.ts';
import type { Door } from '../../src/plan/model.ts';

/** The areas that can be reached from outside by exits that `passes`. */
function reachable(
  areas: readonly Area[],
  passes: (from: Area, exit: Area['exits'][number], reached: ReadonlySet<string>) => boolean,
): Set<string> {
  const reached = new Set(areas.filter(({ exits }) => exits.some(({ to }) => to === 'outside')).map(({ id }) => id));
  for (let size = -1; size < reached.size;) {
    size = reached.size;
    for (const area of areas.filter(({ id }) => reached.has(id))) {
      for (const exit of area.exits)
        if (exit.to && exit.to !== 'outside' && passes(area, exit, reached)) reached.add(exit.to);
    }
  }
  return reached;
}

/** Reads from the key where each key lies, and walks the map opening only the locks whose keys have been found. */
function lockFaults(areas: readonly Area[], floors: readonly Floor[]): string[] {
  const keys = areas.flatMap((area) =>
    area.details.flatMap((text): { lies: string; ends: unknown[] }[] => {
      const ids = text.flatMap((span) => (typeof span !== 'string' && 'ref' in span ? [span.ref] : []));
      const says = (words: string): boolean => text.some((span) => typeof span === 'string' && span.includes(words));
      if (says(' the key is carried by '))
        return [{ lies: areas[0]!.id, ends: [area.id, ...area.exits.map(({ to }) => to)] }];
      return says(' It opens the door ') ? [{ lies: area.id, ends: [ids.at(-2) ?? area.id, ids.at(-1)] }] : [];
    }),
  );
  // One door may open on a passage that branches, and its key names only one of the areas beyond.
  const exits = new Map(floors.flatMap(({ plan }) => [...exitsOf(plan)]));
  const locksOn = (from: string, leads: (to: string | null) => boolean): Door[] =>
    (exits.get(from) ?? []).flatMap(({ to, doors }) =>
      leads(to) ? doors.filter(({ kind }) => kind === 'locked') : [],
    );
  const opens = keys.map(({ lies, ends }) => ({
    lies,
    locks: new Set(ends.flatMap((end) => locksOn(end as string, (to) => ends.includes(to)))),
  }));
  const reached = reachable(areas, (from, exit, open) =>
    exits
      .get(from.id)!
      [from.exits.indexOf(exit)]!.doors.every(
        (door) => door.kind !== 'locked' || opens.some(({ lies, locks }) => open.has(lies) && locks.has(door)),
      ),
  );
  return areas
    .filter(({ id }) => !reached.has(id))
    .map(({ number }) => `area ${number} is behind a lock whose key cannot be had`);
}

/** What must hold of any site with a key: planned, delved, imported, on paper, or a castle. */
export function* siteFaults(lookup: Lookup, site: Dungeon | Castle): Generator<string> {
  const areas = lookup.children(site.id, 'area');
  const floors = lookup.children(site.id, 'floor');
  if (new Set(areas.map(({ number }) => number)).size < areas.length) yield 'two areas have one number';
  for (const area of areas) {
    const worth = lookup
      .children(area.id, 'hoard')
      .flatMap(({ valuables }) => valuables)
      .reduce((sum, { gp }) => sum + gp, 0);
    if (worth !== area.treasureGp) yield `area ${area.number} lists ${worth} gp of its ${area.treasureGp}`;
    if (lookup.children(area.id, 'monsters').length > 0 !== (area.contents === 'monster'))
      yield `area ${area.number} is wrong about its monsters`;
    if (floors.length > 0 && area.exits.length === 0) yield `area ${area.number} has no exit`;
    if (area.exits.some(({ to }) => to === null)) yield `area ${area.number} has an unexplored exit`;
  }
  if (floors.length > 0) yield* [...planFaults(floors.map(({ plan }) => plan)), ...lockFaults(areas, floors)];
  if (site.kind !== 'dungeon') return;
  const gold = areas.reduce((sum, { treasureGp }) => sum + treasureGp, 0);
  if (gold !== site.budgetGp) yield `its hoards come to ${gold} gp of ${site.budgetGp}`;
  const bosses = areas.filter(({ boss }) => boss);
  if (bosses.length !== 1 || bosses[0]!.contents !== 'monster') yield `it has ${bosses.length} bosses`;
}
