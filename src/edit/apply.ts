import { findHex } from '../campaign/find.ts';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign, Entity, Patch } from '../campaign/model.ts';
import { applyPatch, undo } from '../campaign/patch.ts';
import { oneOf, wholeFrom } from '../campaign/settings.ts';
import { builtInTables } from '../content/built-in.ts';
import { parseDice } from '../dice/dice.ts';
import { distribution } from '../dice/distribution.ts';
import type { Terrain } from '../hex/terrain.ts';
import { InputError } from '../input/error.ts';
import { checkOrders } from '../region/orders.ts';
import { nameKey } from '../tables/names.ts';
import { counted } from '../text/english.ts';
import { valueOf } from './dossier.ts';
import type { Edit, Outcome } from './edits.ts';
import { factName, isBookkeeping, isRerollable, type Rule, ruleFor } from './facts.ts';
import { evenHoards, moveHoard, restock } from './hoards.ts';
import { mend } from './mend.ts';
import { refuseUnfinished } from './mend-game.ts';
import { paint, withHexes } from './paint.ts';
import { isPinned, pin, pinnedAbove, refusal, unpin, WHOLE } from './pins.ts';
import { remake, reroll } from './remake.ts';
import { consequences } from './report.ts';
import { drawPath, erasePaths, rerollRoads } from './roads.ts';
import { Session, SITES } from './session.ts';
import { setFact, setMonster } from './set.ts';
import { addSite, moveSite, removeEntity } from './sites.ts';
import { placedTitle, titleOf } from '../book/titles.ts';
import { ruleBehind, tableBehind } from './why.ts';

type Of<Verb extends Edit['do']> = Extract<Edit, { do: Verb }>;

/** What an edit did, in words, and the entities that it was aimed at. Other changes are reported as consequences. */
type Done = readonly [label: string, aims?: readonly string[]];

/** Makes one edit. The campaign that is given is left as it was, and an edit that cannot be made throws an `InputError`. */
export function applyEdit(campaign: Campaign, edit: Edit): Outcome {
  if (edit.do === 'undo') {
    const undone = undo(campaign);
    const { label, inverse } = campaign.history.at(-1)!;
    return { campaign: undone, patch: inverse, report: [`Undone: ${label}`] };
  }
  if (edit.do === 'useTables') return useTables(campaign, edit);
  const [session, [label, aims = []]] = perform(campaign, edit);
  mend(session);
  const patch = session.patch();
  if (Object.keys(patch).length === 0) return { campaign, patch, report: ['Nothing changed.'] };
  const report = [`${label}.`, ...consequences(session, patch, aims)];
  return {
    campaign: applyPatch(campaign, patch, report[0]!),
    patch,
    report,
    ...(edit.do === 'add' && { added: aims[0] }),
  };
}

function perform(campaign: Campaign, edit: Exclude<Edit, Of<'undo' | 'useTables'>>): [Session, Done] {
  if (edit.do === 'paint')
    return [
      paint(campaign, edit.hexes, edit.terrain),
      [`Painted ${counted(edit.hexes.length, 'hex')} as ${edit.terrain}`],
    ];
  if (edit.do === 'set' && !Object.hasOwn(campaign.entities, edit.id) && findHex(new Lookup(campaign), edit.id))
    return setHex(campaign, edit);
  const session = new Session(campaign);
  const { draft } = session;
  const titled = (id: string): string => placedTitle(draft, session.get(id));
  switch (edit.do) {
    case 'add': {
      const { id } = addSite(session, edit.kind, edit.hex, edit.name);
      return [session, [`Added ${titled(id)}`, [id]]];
    }
    case 'draw':
      drawPath(session, edit.hexes, edit.class);
      return [session, [`Drew a ${edit.class} from ${edit.hexes[0]} to ${edit.hexes.at(-1)}`]];
    case 'erase':
      erasePaths(session, edit.hexes);
      return [session, [`Erased the path at ${edit.hexes.join(', ')}`]];
    case 'moveHoard':
      moveHoard(session, edit.from, edit.to);
      return [
        session,
        [`Moved the hoard of area ${draft.get(edit.from, 'area').number} to ${titled(edit.to)}`, [edit.from, edit.to]],
      ];
    case 'evenHoards':
      evenHoards(session, edit.areas);
      return [session, [`Evened out ${counted(edit.areas.length, 'hoard')}`, edit.areas]];
    default: {
      const entity = session.get(edit.id);
      if (edit.do === 'set' && entity.kind === 'area' && /^creature$/i.test(edit.field)) {
        setMonster(session, entity, edit.value);
        return [session, [`Set the monster of ${titled(edit.id)}`, [edit.id]]];
      }
      if (isBookkeeping(entity)) throw new InputError(`A ${entity.kind} is only a record, and cannot be edited.`);
      const label = change(session, entity, edit, titled(edit.id));
      // A reroll of the region or its roads is aimed at all that it makes anew.
      const swept = entity.kind === 'region' && edit.do === 'reroll' && (!edit.field || /^roads$/i.test(edit.field));
      const aims = swept ? [session.before, draft].flatMap((lookup) => lookup.children(entity.id)) : [];
      return [session, [label, [entity, ...aims].map(({ id }) => id)]];
    }
  }
}

/** The edits that are aimed at one entity. Returns what was done. */
function change(session: Session, entity: Entity, edit: Extract<Edit, { id: string }>, title: string): string {
  const { draft } = session;
  const rule = 'field' in edit && edit.field !== undefined ? ruleFor(draft, entity, edit.field) : undefined;
  const what = rule ? `${factName(rule)} of ${title}` : title;
  // A dungeon is stocked again for the party that it was stocked for.
  const dungeon = [entity, ...ancestors(session, entity)].find((each) => each.kind === 'dungeon');
  if (dungeon) draft.settings = { ...draft.settings, party: dungeon.party };
  switch (edit.do) {
    case 'set':
      setFact(session, entity, rule!, edit.value);
      return `Set the ${what}`;
    case 'pin':
      pin(entity, rule?.field ?? WHOLE);
      return `Pinned ${rule ? 'the ' : ''}${what}`;
    case 'unpin':
      if (rule && entity.pins?.includes(WHOLE))
        throw new InputError(`${title} is pinned whole. Unpin all of it instead.`);
      unpin(entity, rule?.field);
      return `Unpinned ${rule ? 'the ' : ''}${what}`;
    case 'reroll': {
      const whole = pinnedAbove(draft, entity);
      if (whole) throw refusal(draft, whole, WHOLE);
      if (rule && isPinned(entity, rule.field)) throw refusal(draft, entity, rule.field);
      if (entity.kind === 'region' && (!rule || rule.field === 'roads') && draft.all('game')[0]?.unrolled)
        refuseUnfinished();
      if (rule && !isRerollable(entity, rule))
        throw new InputError(`The ${what} is not rolled on its own. It can be set.`);
      if (entity.kind === 'region' && rule?.field === 'roads') rerollRoads(session);
      else if (entity.kind === 'region' && !rule) rerollRegion(session);
      else reroll(session, entity, rule);
      return `Rerolled ${rule ? 'the ' : ''}${what}${upshot(session, entity.id, rule)}`;
    }
    case 'choose':
    case 'type':
      return `${overrule(session, entity, edit)} of ${title}`;
    case 'move':
      moveSite(session, entity, edit.hex);
      return `Moved ${title} to ${session.cell(edit.hex).number}`;
    case 'remove':
      removeEntity(session, entity);
      session.dismissed.add(entity.id);
      return `Removed ${title}${entity.note ? ', and your note on it' : ''}`;
    case 'restock':
      restock(session, entity.id, edit.party, edit.level);
      return `Restocked ${title} for ${counted(edit.party, 'character')} of level ${edit.level}`;
  }
}

/** What a reroll came to, if that is short enough to say. */
function upshot({ before, draft }: Session, id: string, rule: Rule | undefined): string {
  const [was, now] = [before, draft].map((lookup) =>
    rule ? valueOf(lookup, lookup.get(id), rule) : titleOf(lookup, lookup.get(id)),
  );
  if (now === was) return rule && rule.input !== 'none' ? ', and it came out the same' : '';
  return now && (!rule || ['line', 'number', 'choice'].includes(rule.input)) ? `, now ${now}` : '';
}

function* ancestors({ draft }: Session, entity: Entity): Generator<Entity> {
  for (let { parent } = entity; parent; { parent } = draft.get(parent)) yield draft.get(parent);
}

/** Every site where it stands, and then the roads between them. */
function rerollRegion(session: Session): void {
  const { draft } = session;
  const region = session.region!;
  for (const site of draft.all(...SITES)) {
    const stands = site.parent === region.id || (site.kind === 'settlement' && site.hex !== null);
    if (stands && draft.has(site.id) && !pinnedAbove(draft, draft.get(site.id)))
      remake(session, { target: draft.get(site.id) });
  }
  if (!isPinned(region, 'roads')) rerollRoads(session);
}

/** Puts the referee's own row or roll in place of a recorded one. What they chose is pinned. */
function overrule(session: Session, target: Entity, edit: Of<'choose' | 'type'>): string {
  const { campaign } = session.before;
  const roll = target.rolls?.[edit.roll];
  const rule = roll && ruleBehind(session.draft, target, roll);
  const dice = roll && campaign.rows[roll[1]]!.dice;
  if (!roll || !rule || !dice)
    throw new InputError('That roll cannot be changed on its own. Set or reroll the fact instead.');
  const whole = pinnedAbove(session.draft, target);
  if (whole) throw refusal(session.draft, whole, WHOLE);
  unpin(target, rule.field);
  let shown: number;
  if (edit.do === 'type') {
    if (!distribution(parseDice(dice)).ways.has((shown = edit.shown)))
      throw new InputError(`${dice} cannot show ${edit.shown}.`);
  } else {
    const rows = tableBehind(campaign, roll)?.table.rows;
    if (!rows) throw new InputError('That roll was not on a table. Type what the dice show instead.');
    const { min, max } = rows[wholeFrom('The row', edit.row + 1, 1, rows.length) - 1]!;
    shown = (min ?? max ?? 0) - (roll[3] ?? 0);
  }
  pin(
    remake(session, {
      target,
      rule,
      override: { roll: edit.roll, shown, manner: edit.do === 'type' ? 'typed' : 'chosen' },
    }),
    rule.field,
  );
  return edit.do === 'type'
    ? `Took a roll of ${shown} for the ${factName(rule)}`
    : `Chose another row for the ${factName(rule)}`;
}

function setHex(campaign: Campaign, { id, field: named, value }: Of<'set'>): [Session, Done] {
  const field = oneOf("A hex's fact", named, ['terrain', 'label', 'note']);
  const done: Done = [`Set the ${field} of hex ${id}`];
  if (field === 'terrain') return [paint(campaign, [id], value as Terrain), done];
  return [
    withHexes(campaign, [id], ({ [field]: _old, ...hex }) => ({
      ...hex,
      ...(value.trim() && { [field]: value.trim() }),
    })),
    done,
  ];
}

function useTables(campaign: Campaign, { tables: added }: Of<'useTables'>): Outcome {
  const names = new Set(added.map(({ name }) => nameKey(name)));
  const tables = [...campaign.tables.filter(({ name }) => !names.has(nameKey(name))), ...added];
  checkOrders(builtInTables(tables));
  const patch: Patch = { tables };
  const label = `Added ${counted(added.length, 'table')} of your own, for rolls from now on.`;
  return { campaign: applyPatch(campaign, patch, label), patch, report: [label] };
}
