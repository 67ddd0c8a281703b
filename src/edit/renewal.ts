import type { Entity, Kind } from '../campaign/model.ts';
import { type Rule, rulesOfKind } from './facts.ts';
import { hasPins, isPinned, refuseToLose } from './pins.ts';
import type { Override } from './replay.ts';
import type { Session } from './session.ts';

/** What is to be made again of an entity. */
export interface Intent {
  readonly target: Entity;
  /** Without one, the whole of it. */
  readonly rule?: Rule | undefined;
  /** The fact has just been given its value, and only what goes with it is to be rolled. */
  readonly given?: boolean;
  readonly override?: Override | undefined;
}

interface Carried {
  readonly fields: readonly string[];
  readonly parts?: readonly Kind[];
}

/** What a whole reroll leaves as it is, because it belongs to the entity's place among others. */
const CARRIED: Partial<Record<Kind, Carried>> = {
  settlement: { fields: ['size', 'fate'] },
  castle: { fields: [], parts: ['settlement'] },
  area: { fields: ['contents', 'treasureGp', 'exits', 'details', 'clue', 'tie', 'posted'], parts: ['person'] },
};
/** For a castle that has ties. They rest on its type and its lord. */
const TIES = {
  fields: ['type', 'inhabitants', 'liege', 'allies', 'tax', 'independent'],
  parts: ['settlement', 'treaty', 'castle'],
} as const;
const ALWAYS_KEPT = ['pins', 'note'];

/** How one old entity is to be made again. */
export interface Terms {
  /** Whether one of its fields is rolled anew. */
  readonly renews: (field: string) => boolean;
  /** Whether its rolls for a field stand as they fell. */
  readonly stands: (field: string) => boolean;
}

const UNTOUCHED: Terms = { renews: () => false, stands: () => true };

/** Decides, for one remaking, what of the old family is renewed, what is kept, and what the pins hold in place. */
export class Renewal {
  readonly target: Entity;
  /** The old entities under the target that are made anew. */
  readonly renewed = new Set<string>();
  /** Those of them that are pinned, or hold something pinned. They keep their ids. */
  readonly alive = new Set<string>();
  readonly #intent: Intent;
  readonly #carried: Carried;
  readonly #keepsRooms: boolean;

  constructor(session: Session, intent: Intent) {
    const { draft } = session;
    const { target, rule } = intent;
    this.#intent = intent;
    this.target = target;
    this.#carried = carriedBy(session, target);
    this.#keepsRooms = rule?.field === 'stocking';
    for (const entity of draft.family(target).slice(1)) {
      if (entity.parent === target.id ? this.renewsPart(entity.kind) : this.renewed.has(entity.parent!))
        this.renewed.add(entity.id);
    }
    for (const id of [...this.renewed].reverse()) {
      const entity = draft.get(id);
      if (hasPins(entity) || this.alive.has(id)) this.alive.add(id).add(entity.parent!);
    }
    if (rule && !rule.yields)
      refuseToLose(
        draft,
        [...this.renewed].map((id) => draft.get(id)),
      );
  }

  renewsPart(kind: Kind): boolean {
    return this.#intent.rule ? this.#intent.rule.parts.includes(kind) : !this.#carried.parts?.includes(kind);
  }

  /** Nothing for an entity that is simply replaced by a new one. */
  termsFor(entity: Entity, family: readonly Entity[]): Terms | undefined {
    const isTarget = entity === this.target;
    if (!isTarget && !this.renewed.has(entity.id)) return UNTOUCHED;
    const isRoom = this.#keepsRooms && (entity.kind === 'area' || entity.kind === 'floor');
    if (!isTarget && !isRoom && !this.alive.has(entity.id)) return undefined;
    const { rule, given } = isTarget ? this.#intent : { rule: undefined, given: false };
    const aliveKinds = new Set(
      family.filter(({ id, parent }) => parent === entity.id && this.alive.has(id)).map(({ kind }) => kind),
    );
    const carried = isTarget && !rule ? this.#carried.fields : isRoom ? ['name'] : [];
    const held = rulesOfKind(entity.kind).filter(
      (each) =>
        each !== rule &&
        (isPinned(entity, each.field) ||
          carried.includes(each.field) ||
          (!each.yields && each.parts.some((kind) => aliveKinds.has(kind)))),
    );
    // A pinned fact holds what was rolled with it, unless that is a fact in its own right and the two can stand apart.
    const binds = (each: Rule): boolean =>
      each.field === 'creature' || each.field === 'count' || entity.kind === 'area' ? !each.frames : false;
    const heldFields = new Set([
      ...ALWAYS_KEPT,
      ...carried,
      ...held.flatMap((each) => [each.field, ...(binds(each) ? each.with : [])]),
    ]);
    if (given) heldFields.add(rule!.field);
    // Monsters that outlast a reroll stay beaten, and a hoard taken.
    if (!isTarget && entity.kind !== 'area') heldFields.add('played');
    const heldRolls = new Set(held.flatMap((each) => (binds(each) ? each.rolled : each.rolled.slice(0, 1))));
    if (given) heldRolls.add(rule!.field);
    // A band's numbers and habits mean nothing apart from its creature.
    if (entity.kind === 'monsters' && heldFields.has('hitPoints'))
      for (const field of ['creature', 'count']) [heldFields, heldRolls].forEach((set) => set.add(field));
    const planned = (field: string): boolean => field === 'plan' && rule?.parts.includes('floor') === true;
    return {
      renews: (field) =>
        !heldFields.has(field) && (!rule || field === rule.field || rule.with.includes(field) || planned(field)),
      stands: (field) => heldRolls.has(field) || (rule !== undefined && !rule.rolled.includes(field)),
    };
  }
}

function isTied({ draft, region }: Session, entity: Entity): boolean {
  if (entity.kind !== 'castle' || !entity.parent) return false;
  return (
    entity.hex === region?.base ||
    entity.liege !== null ||
    entity.allies.length > 0 ||
    draft.all('castle').some(({ liege }) => liege === entity.id)
  );
}

function carriedBy(session: Session, target: Entity): Carried {
  if (isTied(session, target)) return TIES;
  if (target.kind === 'dungeon' && !target.parent) return { fields: ['theme'] };
  if (pinnedCellars(session, target)) return { fields: [], parts: ['dungeon'] };
  return CARRIED[target.kind] ?? { fields: [] };
}

/** The dungeon under a ruin, if it holds a pin. It is then rerolled on its own map, apart from the ruin. */
export function pinnedCellars({ draft }: Session, ruin: Entity): Entity | undefined {
  return ruin.kind === 'ruin'
    ? draft.children(ruin.id, 'dungeon').find((each) => draft.family(each).some(hasPins))
    : undefined;
}
