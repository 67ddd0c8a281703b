import { exitsOf } from '../plan/exits.ts';
import { OUTSIDE } from '../plan/vocabulary.ts';
import type { Floor } from './entities/dungeon.ts';
import type { Fog, Game } from './entities/play.ts';
import type { Campaign, Entity, Kind } from './model.ts';

/** The fields that hold ids, wherever they stand in an entity, and the kinds that they may name. Empty is any kind. */
const ID_FIELDS = new Map<string, readonly Kind[]>(
  Object.entries({
    parent: [],
    ref: [],
    about: [],
    around: [],
    home: [],
    creature: ['creature'],
    path: ['path'],
    river: ['river'],
    owner: ['castle', 'settlement'],
    master: ['person'],
    liege: ['castle'],
    allies: ['castle'],
    ally: ['castle'],
    who: ['person', 'monsters'],
    site: ['castle', 'dungeon'],
    area: ['area'],
    to: ['area'],
  } as const),
);
const HEX_FIELDS = new Set(['hex', 'hexes', 'base', 'cameFrom']);
/** These are large and hold no ids. */
const SKIPPED = new Set(['rolls', 'outline', 'holes', 'works', 'props', 'doors', 'runs']);

/** What a campaign of the right shape can still have wrong: ids that lead nowhere, circles, and exits that its plans lack. */
export function faultsOf(campaign: Campaign, among: (entity: Entity) => boolean = () => true): string[] {
  const { entities, hexes } = campaign;
  const rows = new Set(Object.keys(campaign.rows));
  const faults: string[] = [];
  const visit = (owner: Entity, field: string, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) visit(owner, field, item);
    else if (typeof value === 'object' && value !== null) {
      for (const key in value) if (!SKIPPED.has(key)) visit(owner, key, value[key as keyof typeof value]);
    } else if (typeof value === 'string') {
      const kinds = value === OUTSIDE && field === 'to' ? undefined : ID_FIELDS.get(field);
      const target = kinds && Object.hasOwn(entities, value) ? entities[value] : undefined;
      const lost = kinds
        ? !target || (kinds.length > 0 && !kinds.includes(target.kind))
        : HEX_FIELDS.has(field) && !Object.hasOwn(hexes, value);
      if (lost) faults.push(`${owner.id} has the ${field} ${value}, which does not exist`);
    }
  };
  if (!Object.hasOwn(entities, campaign.root)) faults.push(`the root ${campaign.root} does not exist`);
  const filed = Object.entries(entities).filter(([, entity]) => among(entity));
  for (const [id, entity] of filed) {
    if (entity.id !== id) faults.push(`${entity.id} is filed under ${id}`);
    visit(entity, '', entity);
    if (entity.rolls?.some((roll) => !rows.has(roll[1]))) faults.push(`${id} has a roll on a row that does not exist`);
  }
  if (faults.length > 0) return faults;
  for (const [, entity] of filed) {
    if (circles(campaign, entity, (each) => each.parent)) faults.push(`${entity.id} lies inside itself`);
    if (entity.kind === 'castle' && circles(campaign, entity, (each) => (each.kind === 'castle' ? each.liege : null)))
      faults.push(`${entity.id} has a circle of lieges`);
    if (entity.kind === 'game' || entity.kind === 'fog') faults.push(...playFaults(campaign, entity));
    if (entity.kind === 'floor') faults.push(...exitFaults(campaign, entity));
  }
  return faults;
}

function playFaults({ entities }: Campaign, entity: Game | Fog): string[] {
  const place = entity.kind === 'fog' ? entity : entity.inside;
  if (!place) return [];
  const floor = Object.values(entities).find(
    (each): each is Floor => each.kind === 'floor' && each.parent === place.site && each.number === place.floor,
  );
  const spaces = 'spaces' in place ? place.spaces : [place.space];
  return floor && spaces.every((space) => space < floor.plan.spaces.length)
    ? []
    : [`${entity.id} is on a floor that does not exist`];
}

function circles({ entities }: Campaign, start: Entity, next: (entity: Entity) => string | null | undefined): boolean {
  const seen = new Set<string>();
  for (let id = next(start); id; id = next(entities[id]!)) if (seen.size === seen.add(id).size) return true;
  return false;
}

function exitFaults({ entities }: Campaign, { id, plan }: Floor): string[] {
  const used = [
    ...plan.doors.flatMap(({ from, to }) => [from, to]),
    ...[...plan.stairs, ...plan.props].map(({ space }) => space),
  ];
  if (used.some((space) => typeof space === 'number' && space >= plan.spaces.length))
    return [`${id} uses a space that it does not have`];
  return [...exitsOf(plan)].flatMap(([area, drawn]) => {
    const { exits } = entities[area] as Extract<Entity, { kind: 'area' }>;
    const agree =
      exits.length === drawn.length && exits.every(({ to, kind }, i) => to === drawn[i]!.to && kind === drawn[i]!.kind);
    return agree ? [] : [`the exits of ${area} are not those of its plan`];
  });
}
