import type { Heritage } from '../campaign/draft.ts';
import type { Roll } from '../campaign/entities/common.ts';
import type { Entity, Kind } from '../campaign/model.ts';
import { InputError } from '../input/error.ts';
import { type Rule, rulesOfKind } from './facts.ts';
import { refurnish } from './ground.ts';
import { hasPins, isPinned, refusal, refuseToLose, WHOLE } from './pins.ts';
import { remakerOf } from './remakers.ts';
import { type Override, Replay } from './replay.ts';
import { loosened, same, type Session } from './session.ts';

/** What is to be made again of an entity. */
export interface Intent {
  readonly target: Entity;
  /** Without one, the whole of it. */
  readonly rule?: Rule | undefined;
  /** The fact has just been given its value, and only what goes with it is to be rolled. */
  readonly given?: boolean;
  readonly override?: Override | undefined;
}

/** What a whole reroll leaves as it is, because it belongs to the entity's place among others. */
const CARRIED: Partial<Record<Kind, { fields: readonly string[]; parts?: readonly Kind[] }>> = {
  settlement: { fields: ['size', 'fate'] },
  castle: { fields: [], parts: ['settlement'] },
  area: { fields: ['contents', 'treasureGp', 'exits', 'details', 'clue', 'tie', 'posted'], parts: ['person'] },
};
/** For a castle that has ties. They rest on its type and its lord. */
const TIES = {
  fields: ['type', 'inhabitants', 'liege', 'allies', 'tax', 'independent'],
  parts: ['settlement', 'treaty', 'castle'],
} as const;
const OWN_FIELDS = new Set(['id', 'kind', 'parent', 'slot', 'order', 'rolls', 'rerolls']);
const ALWAYS_KEPT = ['pins', 'note'];

/** How one old entity is to be made again. */
interface Terms {
  /** Whether one of its fields is rolled anew. */
  readonly renews: (field: string) => boolean;
  /** Whether its rolls for a field stand as they fell. */
  readonly stands: (field: string) => boolean;
}

const UNTOUCHED: Terms = { renews: () => false, stands: () => true };

/** Decides, for one remaking, what of the old family is renewed, what is kept, and what the pins hold in place. */
class Plan {
  readonly target: Entity;
  /** The old entities under the target that are made anew. */
  readonly renewed = new Set<string>();
  /** Those of them that are pinned, or hold something pinned. They keep their ids. */
  readonly alive = new Set<string>();
  readonly #intent: Intent;
  readonly #carried: { fields: readonly string[]; parts?: readonly Kind[] };
  readonly #keepsRooms: boolean;

  constructor(session: Session, intent: Intent) {
    const { draft } = session;
    const { target, rule } = intent;
    this.#intent = intent;
    this.target = target;
    this.#carried = isTied(session, target)
      ? TIES
      : target.kind === 'dungeon' && !target.parent
        ? { fields: ['theme'] }
        : (CARRIED[target.kind] ?? { fields: [] });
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

/** The nearest of an entity and its ancestors that a procedure can make on its own. */
function unitOf(session: Session, entity: Entity): Entity {
  if (remakerOf(entity.kind)) return entity;
  if (entity.kind === 'monsters' || entity.kind === 'hoard') return session.draft.get(entity.parent!);
  throw new InputError(`A ${entity.kind} cannot be rerolled on its own.`);
}

/**
 * Makes part of a campaign again. The procedure that made it is run once more, with the recorded rolls played back for
 * whatever is to stay, and then only what the intent names is taken from the result.
 */
export function remake(session: Session, intent: Intent): Entity {
  const { draft } = session;
  const { target, rule, override } = intent;
  const unit = unitOf(session, target);
  const plan = new Plan(session, intent);
  const family = unit.kind === 'region' ? [unit] : draft.family(unit);
  const terms = new Map(family.map((entity) => [entity.id, plan.termsFor(entity, family)]));
  const bySlot = new Map(family.map((entity) => [`${entity.parent} ${entity.kind} ${entity.slot}`, entity]));
  const rowOf = (key: string) => session.before.campaign.rows[key] ?? draft.campaign.rows[key]!;
  const replays = new Map<string, Replay>();

  for (const entity of family.toReversed()) draft.remove(entity);
  draft.heritage = (kind, parent, slot): Heritage | undefined => {
    const old = bySlot.get(`${parent} ${kind} ${slot}`);
    const own = old && terms.get(old.id);
    if (!old || !own) return undefined;
    const rerolls = (old.rerolls ?? 0) + 1;
    const recall = replays.getOrInsert(
      old.id,
      new Replay(old.rolls ?? [], rowOf, own.stands, old === target ? override : undefined),
    );
    return { id: old.id, rerolls, recall, settle: (rolled) => ({ ...settled(old, rolled, own), rerolls }) };
  };
  const props = remakerOf(unit.kind)!({
    session,
    old: unit,
    family,
    begin: () => draft.begin(unit.kind, unit.parent, unit.slot ?? ''),
    afresh: (field, of = unit) => terms.get(of.id)?.renews(field) ?? true,
  });
  draft.heritage = undefined;

  const made = !draft.has(unit.id)
    ? []
    : unit.kind === 'region'
      ? [draft.get(unit.id)]
      : draft.family(draft.get(unit.id));
  for (const entity of made.toReversed()) draft.remove(entity);
  const fresh = made.find(({ id }) => id === target.id);
  if (replays.get(target.id)?.missedOverride)
    throw new InputError('That roll no longer decides anything here, so it cannot be changed.');
  const result = fresh
    ? { ...fresh, order: target.order, rolls: mergedRolls(target, fresh, terms.get(target.id)!, rule) }
    : target;
  for (const entity of merged(session, plan, family, fresh ? made : [], result)) draft.add(entity);

  if (unit.kind === 'area' && props && shownBy(family) !== shownBy(draft.family(draft.get(unit.id))))
    refurnish(session, draft.get(unit.id, 'area'), props);
  return result;
}

/** The rolled fields, with the old ones in place of any that are not renewed. */
function settled(old: Entity, rolled: Record<string, unknown>, { renews }: Terms): Record<string, unknown> {
  const kept: Record<string, unknown> = loosened(old);
  const fields = [...new Set([...Object.keys(rolled), ...Object.keys(kept)])].filter((field) => !OWN_FIELDS.has(field));
  return Object.fromEntries(fields.map((field) => [field, renews(field) ? rolled[field] : kept[field]]));
}

function mergedRolls(old: Entity, fresh: Entity, { stands }: Terms, rule: Rule | undefined): Roll[] {
  const [before, after] = [old.rolls ?? [], fresh.rolls ?? []];
  const renewed = (field: string): boolean =>
    !stands(field) && (rule !== undefined || after.some(([each]) => each === field));
  return [
    ...before.filter(([field]) => (rule ? !renewed(field) : stands(field))),
    ...after.filter(([field]) => renewed(field)),
  ];
}

/** What an area's furniture depends on. */
const shownBy = (family: readonly Entity[]): string =>
  JSON.stringify(
    family.flatMap((entity) =>
      entity.kind === 'area' ? [entity.name, entity.feature] : entity.kind === 'hoard' ? [entity.hiding] : [],
    ),
  );

/** The old family, with the target and its renewed parts taken from the new. */
function merged(
  { before }: Session,
  plan: Plan,
  family: readonly Entity[],
  made: readonly Entity[],
  target: Entity,
): Entity[] {
  if (made.length === 0) return [...family];
  const result = new Map(
    family
      .filter(({ id }) => !plan.renewed.has(id))
      .map((entity) => [entity.id, entity.id === target.id ? target : entity]),
  );
  const taken = new Set([target.id]);
  for (const entity of made) {
    const parent = result.get(entity.parent ?? '');
    if (
      !parent ||
      !taken.has(parent.id) ||
      (parent === target ? !plan.renewsPart(entity.kind) : parent.pins?.includes(WHOLE))
    )
      continue;
    result.set(entity.id, entity);
    taken.add(entity.id);
  }
  // What is pinned but was not made again is put back, if its place can still hold it.
  for (const old of family) {
    const parent = result.get(old.parent ?? '');
    const wholly = (entity: Entity | undefined): boolean =>
      entity !== undefined &&
      entity !== target &&
      (entity.pins?.includes(WHOLE) || (!taken.has(entity.id) && wholly(result.get(entity.parent!))));
    if (result.has(old.id) || !(plan.alive.has(old.id) || wholly(parent))) continue;
    if (!parent || old.kind === 'area' || old.slot === 'master')
      throw refusal(before, before.family(before.get(old.id)).find(hasPins) ?? old);
    result.set(old.id, old);
  }
  return [...result.values()];
}

/** How many times a reroll is tried before it is allowed to come out the same. */
const MOST_TRIES = 6;

/** Rerolls until the fact differs, since a reroll that changes nothing looks broken. */
export function reroll(session: Session, entity: Entity, rule: Rule | undefined): Entity {
  let target = entity;
  const valueOf = (of: Entity): unknown => of[rule?.field as keyof Entity];
  for (let tries = rule && (rule.field in entity) ? MOST_TRIES : 1; tries > 0; tries--) {
    target = remake(session, { target, rule });
    if (!same(valueOf(target), valueOf(entity))) break;
  }
  return target;
}
