import { type Exit, exitsOf } from '../plan/exits.ts';
import type { Layout } from '../plan/model.ts';

/** A connection, seen from its end that is nearer the entrance. Areas go by their place in `Layout.areas`. */
export interface Way {
  readonly near: number;
  readonly far: number;
  readonly exit: Exit;
  /** It is the first way to `far`. The first ways form a tree, and every other way closes a loop. */
  readonly first: boolean;
}

export interface Ways {
  /** In the order of their near ends. */
  readonly all: readonly Way[];
  /** The area that each is first reached from. */
  readonly from: readonly (number | undefined)[];
  /** How many areas are first reached through each, itself included. */
  readonly beyond: readonly number[];
  readonly exitCounts: readonly number[];
}

export function waysOf({ floors, areas }: Layout): Ways {
  const places = new Map(areas.map((key, i) => [key, i]));
  const exits = new Map(floors.flatMap((plan) => [...exitsOf(plan)]));
  const from = areas.map((): number | undefined => undefined);
  const all: Way[] = [];
  areas.forEach((key, near) => {
    for (const exit of exits.get(key)!) {
      const far = places.get(exit.to ?? '') ?? -1;
      if (far <= near) continue;
      all.push({ near, far, exit, first: from[far] === undefined });
      from[far] ??= near;
    }
  });
  const beyond = areas.map(() => 1);
  for (let i = areas.length - 1; i > 0; i--) if (from[i] !== undefined) beyond[from[i]!]! += beyond[i]!;
  return { all, from, beyond, exitCounts: areas.map((key) => exits.get(key)!.length) };
}
