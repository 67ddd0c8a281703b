import type { Heritage } from '../campaign/draft.ts';
import type { Roll } from '../campaign/entities/common.ts';
import type { Entity } from '../campaign/model.ts';
import { InputError } from '../input/error.ts';
import type { Rule } from './facts.ts';
import { refurnish } from './ground.ts';
import { refuseUnfinished } from './mend-game.ts';
import { hasPins, refusal, WHOLE } from './pins.ts';
import { remakerOf } from './remakers.ts';
import { type Intent, pinnedCellars, Renewal, type Terms } from './renewal.ts';
import { Replay } from './replay.ts';
import { restorePinned } from './restore.ts';
import { loosened, same, type Session } from './session.ts';

const OWN_FIELDS = new Set(['id', 'kind', 'parent', 'slot', 'order', 'rolls', 'rerolls']);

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
  if (unit.kind === 'dungeon' && draft.children(unit.id, 'digging').length > 0 && (!rule || rule.rolled.length > 0))
    refuseUnfinished();
  const plan = new Renewal(session, intent);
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
  restorePinned(family, made);
  // A part that was kept is still explained by the rolls that first made it.
  for (const old of family.filter(({ id }) => plan.alive.has(id) && id !== target.id)) {
    const kept = made.find(({ id }) => id === old.id);
    if (kept) kept.rolls = mergedRolls(old, kept, terms.get(old.id)!, undefined);
  }
  const fresh = made.find(({ id }) => id === target.id);
  if (replays.get(target.id)?.missedOverride)
    throw new InputError('That roll no longer decides anything here, so it cannot be changed.');
  const result = fresh
    ? { ...fresh, order: target.order, rolls: mergedRolls(target, fresh, terms.get(target.id)!, rule) }
    : target;
  for (const entity of merged(session, plan, family, fresh ? made : [], result)) draft.add(entity);

  if (unit.kind === 'area' && props && shownBy(family) !== shownBy(draft.family(draft.get(unit.id))))
    refurnish(session, draft.get(unit.id, 'area'), props);
  const cellars = !rule && pinnedCellars(session, result);
  if (cellars && !cellars.pins?.includes(WHOLE)) remake(session, { target: cellars });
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
  plan: Renewal,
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
  // What is pinned but was not made again is put back with its parts, if its place can still hold it.
  const putBack = new Set<string>();
  for (const old of family) {
    const parent = result.get(old.parent ?? '');
    const wholly = (entity: Entity | undefined): boolean =>
      entity !== undefined &&
      entity !== target &&
      (entity.pins?.includes(WHOLE) || (!taken.has(entity.id) && wholly(result.get(entity.parent!))));
    if (result.has(old.id) || !(plan.alive.has(old.id) || putBack.has(old.parent!) || wholly(parent))) continue;
    if (!parent || (!putBack.has(parent.id) && (old.kind === 'area' || old.slot === 'master')))
      throw refusal(before, before.family(before.get(old.id)).find(hasPins) ?? old);
    result.set(old.id, old);
    putBack.add(old.id);
  }
  return [...result.values()];
}

/** How many times a reroll is tried before it is allowed to come out the same. */
const MOST_TRIES = 12;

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
