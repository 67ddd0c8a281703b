import type { Area, Dungeon } from '../campaign/entities/dungeon.ts';
import type { Entity } from '../campaign/model.ts';
import { post } from '../castle/household.ts';
import { TRUE_OF } from '../dungeon/clues.ts';
import { InputError } from '../input/error.ts';
import { livingTowns, makeKnown, spreadHearsay } from '../region/hearsay.ts';
import { makeLocalTable } from '../region/locals.ts';
import { embroilLords, offerHooks, tieDungeons } from '../region/ties.ts';
import { dropWhatIsLost } from './forget.ts';
import { mendGame } from './mend-game.ts';
import { mendPolitics } from './mend-politics.ts';
import { hasPins, isPinned, pinnedAbove } from './pins.ts';
import { remake } from './remake.ts';
import { mendRoads } from './roads.ts';
import { same, type Session } from './session.ts';

/** Brings the rest of a campaign into line with an edit, touching only what rested on what changed. */
export function mend(session: Session): void {
  const { draft, region } = session;
  const changed = Object.values(draft.campaign.entities).filter((entity) => !same(entity, session.was(entity)));
  const lost = Object.values(session.before.campaign.entities).filter(({ id }) => !draft.has(id));
  const onTheMap = (entity: Entity): boolean =>
    'hexes' in entity || ('hex' in entity && (!draft.has(entity.id) || session.was(entity)?.hex !== entity.hex));
  followNames(session, changed);
  mendPolitics(session);
  if (region && (draft.campaign.hexes !== session.before.campaign.hexes || [...changed, ...lost].some(onTheMap)))
    mendRoads(session);
  if (region) changeOwners(session);
  const sites = new Set([...changed, ...lost].flatMap((entity) => siteOf(session, entity) ?? []));
  for (const site of sites) mendSite(session, site);
  const wanting = dropWhatIsLost(session, changed);
  if (session.region) retie(session, wanting);
  dropUnusedCreatures(session);
  mendGame(session);
}

/** A ruin or castle and the dungeon in it go by one name. */
function followNames({ draft, before }: Session, changed: readonly Entity[]): void {
  for (const entity of changed) {
    if (!('name' in entity) || !entity.name || !before.has(entity.id) || !draft.has(entity.id)) continue;
    const pair =
      entity.kind === 'dungeon' && entity.parent ? [draft.get(entity.parent)] : draft.children(entity.id, 'dungeon');
    const { name: old } = before.get(entity.id) as { name?: string };
    if (entity.name === old || entity.kind === 'region') continue;
    for (const other of pair)
      if (other.kind !== 'region' && 'name' in other && !isPinned(other, 'name')) other.name = entity.name;
  }
}

/** An obstacle whose owner is gone, or no longer rules, is held by someone else. */
function changeOwners(session: Session): void {
  const { draft } = session;
  for (const target of draft.all('obstacle')) {
    const owner = target.owner === null ? undefined : draft.campaign.entities[target.owner];
    if (target.owner === null || (owner && (owner.kind !== 'castle' || owner.master !== null))) continue;
    if (pinnedAbove(draft, target) || draft.family(target).some(hasPins)) target.owner = null;
    else
      remake(session, {
        target,
        rule: {
          field: 'owner',
          label: 'Owner',
          input: 'none',
          rolled: ['look'],
          with: ['look', 'details'],
          parts: ['monsters'],
        },
      });
  }
}

function siteOf(session: Session, entity: Entity): string | undefined {
  const { draft, before } = session;
  if (entity.kind === 'castle' || entity.kind === 'dungeon') return draft.has(entity.id) ? entity.id : undefined;
  const parent = draft.campaign.entities[entity.parent ?? ''] ?? before.campaign.entities[entity.parent ?? ''];
  return parent && siteOf(session, parent);
}

/** Keeps a site's ledger, boss, clues and postings true. */
function mendSite(session: Session, id: string): void {
  const { draft } = session;
  const site = draft.get(id, 'castle', 'dungeon');
  const areas = draft.children(id, 'area');
  // A delve in play has yet to find its boss and the rest of its treasure.
  if (site.kind === 'dungeon' && draft.children(id, 'digging').length === 0) {
    site.budgetGp = areas.reduce((sum, { treasureGp }) => sum + treasureGp, 0);
    crownBoss(site, areas);
  }
  for (const area of areas) {
    const { clue } = area;
    if (clue && draft.has(clue.about) && !TRUE_OF[clue.topic](draft.get(clue.about, 'area')) && !isPinned(area, 'clue'))
      delete area.clue;
    for (const { who } of area.posted ?? []) if (!draft.has(who)) post(who, 0, [area]);
  }
  for (const member of areas.length > 0 ? draft.children(id, 'monsters', 'person') : []) {
    const count = member.kind === 'monsters' ? member.count : 1;
    const shareIn = ({ posted }: Area): number => posted?.find(({ who }) => who === member.id)?.count ?? 0;
    const rooms = areas.filter(shareIn);
    if (rooms.reduce((sum, room) => sum + shareIn(room), 0) !== count)
      post(member.id, count, rooms.length > 0 ? rooms : areas.filter(({ role }) => role === 'great hall'));
  }
}

function crownBoss(dungeon: Dungeon, areas: readonly Area[]): void {
  const lairs = areas.filter(({ contents }) => contents === 'monster');
  const boss = lairs.findLast((area) => area.boss) ?? lairs.at(-1);
  if (!boss)
    throw new InputError(`That would leave ${dungeon.name} with no monster at all. Put one in another area first.`);
  for (const area of areas) delete area.boss;
  boss.boss = true;
}

/** Gives new places, and those that lost them, their rumours, troubles, errands, ties and hooks. */
function retie(session: Session, wanting: ReadonlySet<string>): void {
  const { draft } = session;
  const remade = (entity: Entity): boolean => session.was(entity) === undefined;
  const emptied = (entity: Entity, kind: 'rumour' | 'area'): boolean =>
    entity.rerolls !== session.was(entity)?.rerolls && draft.children(entity.id, kind).every(remade);
  const wants = (entity: Entity): boolean => wanting.has(entity.id) || remade(entity);
  const towns = livingTowns(draft).filter((town) => wants(town) || emptied(town, 'rumour'));
  const dungeons = draft.all('dungeon').filter((dungeon) => wants(dungeon) || emptied(dungeon, 'area'));
  const castles = draft
    .all('castle')
    .filter((castle) => wants(castle) || (castle.master !== null && remade(draft.get(castle.master))));
  const unheard = session.before
    .all('rumour')
    .filter(({ id, about }) => !draft.has(id) && draft.has(about) && !session.dismissed.has(id));
  const local = livingTowns(draft).filter(({ id }) => wanting.has(`table ${id}`));
  const region = session.region!;
  if (towns.length + dungeons.length + castles.length + unheard.length + local.length === 0 && !wanting.has(region.id))
    return;
  const land = session.survey();
  spreadHearsay(land, towns);
  makeKnown(land, [
    ...new Set([
      ...dungeons,
      ...unheard.map(({ about }) => draft.get(about)).filter((site) => site.kind === 'dungeon'),
    ]),
  ]);
  embroilLords(land, castles);
  tieDungeons(land, dungeons);
  for (const town of local) makeLocalTable(land, town);
  if (wanting.has(region.id)) offerHooks(land, region);
}

function dropUnusedCreatures({ draft }: Session): void {
  const used = new Set(
    [...draft.all('monsters'), ...draft.all('encounters').flatMap(({ rows }) => rows)].map(({ creature }) => creature),
  );
  const cited = (id: string): boolean =>
    JSON.stringify(Object.values(draft.campaign.entities).filter(hasPins)).includes(id);
  for (const creature of draft.all('creature'))
    if (!used.has(creature.id) && !cited(creature.id)) draft.remove(creature);
}
