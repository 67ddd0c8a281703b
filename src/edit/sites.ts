import type { Lookup } from '../campaign/lookup.ts';
import type { Entity } from '../campaign/model.ts';
import { oneOf } from '../campaign/settings.ts';
import { type Cell, isLand } from '../hex/atlas.ts';
import { InputError } from '../input/error.ts';
import { localeOf } from '../region/land.ts';
import { raiseAlone } from '../region/realms.ts';
import { makeSite, makeSpot } from '../region/sites.ts';
import { ADDABLE, type Addable } from './edits.ts';
import { pin, refuseToLose } from './pins.ts';
import { type Session, SITES } from './session.ts';
import { placedTitle } from '../book/titles.ts';

const isSite = (lookup: Lookup, entity: Entity): boolean =>
  lookup.root.kind === 'region' &&
  entity.parent === lookup.campaign.root &&
  (SITES as readonly string[]).includes(entity.kind);

export const isMovable = isSite;

export function isRemovable(lookup: Lookup, entity: Entity): boolean {
  if (entity.kind === 'person') return entity.slot !== 'master';
  if (entity.kind === 'monsters' || entity.kind === 'hoard') return true;
  return (
    isSite(lookup, entity) ||
    ['rumour', 'path', 'tract', 'settlement'].includes(entity.kind) ||
    (entity.kind === 'castle' && entity.parent !== undefined)
  );
}

/** The hex for a site that is to be put there. A dead end in it gives way. */
function clearedHex(session: Session, hex: string): Cell {
  const { draft } = session;
  const cell = session.cell(hex);
  if (!isLand(cell))
    throw new InputError(`${cell.number} is open water. Choose a hex of land, or change its terrain first.`);
  const [site] = draft.inHex(cell.number, ...SITES, 'mark');
  if (site) throw new InputError(`${cell.number} already holds ${site.name ?? 'a site'}. Move or remove that first.`);
  const ends = draft.inHex(cell.number, 'deadEnd');
  refuseToLose(draft, ends);
  for (const end of ends) draft.remove(end);
  return cell;
}

/** Rolls a new site in a hex. Its name is pinned if it is given, and it outlasts a reroll of the roads in any case. */
export function addSite(session: Session, what: Addable, hex: string, given?: string): Entity {
  const kind = oneOf('A site', what, ADDABLE);
  const cell = clearedHex(session, hex);
  const name = given?.trim() || undefined;
  const land = session.survey();
  const { draft } = session;
  if (kind === 'castle') raiseAlone(land, { kind, cell, name });
  else if (kind === 'landmark') makeSpot(land.region.child('landmark', cell.number), localeOf(land, cell, name));
  else if (kind === 'dungeon' || kind === 'ruin' || kind === 'lair' || kind === 'ambush' || kind === 'obstacle')
    makeSite(land, { kind, cell, name });
  else makeSite(land, { kind: 'settlement', size: kind, cell, name });
  const site = draft.inHex(cell.number, ...SITES).find(({ parent }) => parent === draft.campaign.root)!;
  if (name) pin(site, 'name');
  if (kind === 'ambush' || kind === 'obstacle') pin(site, 'hex');
  if (kind !== 'landmark') land.join(cell);
  return site;
}

export function moveSite(session: Session, entity: Entity, hex: string): void {
  const { draft, region } = session;
  if (!isMovable(draft, entity) || !('hex' in entity))
    throw new InputError(`${placedTitle(draft, entity)} is not a site that can be moved on its own.`);
  const from = entity.hex;
  const cell = clearedHex(session, hex);
  for (const member of draft.family(entity)) {
    if (!('hex' in member) || member.hex !== from) continue;
    draft.remove(member);
    member.hex = cell.number;
    draft.add(member);
  }
  if (region?.base === from && (entity.kind === 'castle' || entity.kind === 'settlement')) region!.base = cell.number;
  if (entity.kind === 'ambush' || entity.kind === 'obstacle') pin(entity, 'hex');
  if (entity.kind !== 'landmark') session.survey().join(cell);
}

/** The referee may remove what they have pinned, but not by way of something that it is in. */
export function removeEntity({ draft }: Session, entity: Entity): void {
  if (!isRemovable(draft, entity))
    throw new InputError(`${placedTitle(draft, entity)} cannot be removed. It can be rerolled or changed.`);
  // A settlement outlives the castle beside it.
  for (const town of entity.kind === 'castle' ? draft.children(entity.id, 'settlement') : []) {
    if (town.hex === null) continue;
    draft.remove(town);
    draft.add(Object.assign(town, { parent: draft.campaign.root, slot: town.hex }));
  }
  refuseToLose(draft, draft.family(entity).slice(1));
  draft.uproot(entity);
  const area = entity.parent?.startsWith('area') ? draft.get(entity.parent, 'area') : undefined;
  if (area && entity.kind === 'hoard') area.treasureGp = 0;
  if (area && entity.kind === 'monsters' && draft.children(area.id, 'monsters').length === 0) area.contents = 'empty';
}
