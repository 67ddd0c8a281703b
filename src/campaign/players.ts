import type { Hex } from '../hex/model.ts';
import type { Plan } from '../plan/model.ts';
import { seenOf, unhidden } from '../plan/unhidden.ts';
import type { Castle } from './entities/castle.ts';
import type { Dungeon, Floor } from './entities/dungeon.ts';
import { fogOver, reachingOn, stretchesOf } from './fog.ts';
import { Lookup } from './lookup.ts';
import type { Campaign, Entity, Shown } from './model.ts';

const UNTOLD = { look: [], details: [] };

/** The named fields and no others, so that a field added later stays secret until it is listed here. */
function only<T extends Entity, Field extends keyof T>(entity: T, ...fields: Field[]): Pick<T, Field | 'id' | 'kind'> {
  const listed = new Set<PropertyKey>(['id', 'kind', ...fields]);
  return Object.fromEntries(Object.entries(entity).filter(([field]) => listed.has(field))) as Pick<
    T,
    Field | 'id' | 'kind'
  >;
}

function seenFromOutside(castle: Castle): Castle {
  const seen = only(
    castle,
    'name',
    'hex',
    'type',
    'form',
    'land',
    'coast',
    'moat',
    'wooden',
    'towers',
    'solid',
    'gatehouse',
    'artillery',
  );
  const inhabitants = castle.inhabitants === 'deserted' || castle.inhabitants === 'monster' ? 'deserted' : 'character';
  return { ...seen, ...UNTOLD, inhabitants, tunnelLevels: 0, master: null, liege: null, allies: [] };
}

/** What anyone living in the region would know of an entity, if anything. */
function commonKnowledge(entity: Entity, lookup: Lookup): Entity | undefined {
  switch (entity.kind) {
    case 'region':
      return {
        ...only(entity, 'name', 'base', 'hexMiles', 'milesPerDay', 'fordDays', 'travel'),
        reactions: [],
        hooks: [],
      };
    case 'river':
      return only(entity, 'name', 'hexes', 'before', 'beyond', 'canyon');
    case 'tract':
      return only(entity, 'name', 'terrain', 'hexes');
    case 'path': {
      // That a path ends at a site would give the site away.
      const end = entity.end === 'shore' || entity.end === 'edge' ? entity.end : 'junction';
      return entity.hidden
        ? undefined
        : { ...only(entity, 'name', 'hexes', 'before', 'beyond', 'class', 'speed'), end };
    }
    case 'crossing':
      if (lookup.get(entity.path, 'path').hidden) return undefined;
      return { ...only(entity, 'name', 'hex', 'path', 'over', 'river', 'widthFeet', 'by', 'delayDays'), ...UNTOLD };
    case 'settlement': {
      const beside = entity.parent !== lookup.campaign.root && { parent: entity.parent };
      return {
        ...only(entity, 'name', 'hex', 'size', 'population'),
        ...UNTOLD,
        ...beside,
        ...(entity.fate && { fate: 'deserted' }),
      };
    }
    case 'castle':
      return entity.hex === null ? undefined : seenFromOutside(entity);
    default:
      return undefined;
  }
}

const BLANK_DUNGEON = {
  theme: '',
  ground: 'given' as const,
  party: 0,
  look: [],
  atmosphere: [],
  builder: [],
  fall: [],
  level: 0,
  budgetGp: 0,
  neededXp: 0,
  evenings: '',
};

/** What a party sees of a site by coming to it. An ambush does not stay to be mapped. */
function seenOnTheSpot(entity: Entity, lookup: Lookup): Entity | undefined {
  switch (entity.kind) {
    case 'dungeon':
      return entity.parent === lookup.campaign.root
        ? { ...only(entity, 'name', 'hex', 'entrance'), ...BLANK_DUNGEON, parent: entity.parent }
        : undefined;
    case 'ruin':
      return { ...only(entity, 'name', 'hex', 'type'), ...UNTOLD };
    case 'obstacle':
      return { ...only(entity, 'name', 'hex', 'type', 'tollSp'), ...UNTOLD, owner: null };
    case 'lair':
    case 'landmark':
    case 'landing':
    case 'deadEnd':
      return { ...only(entity, 'name', 'hex'), ...UNTOLD };
    default:
      return commonKnowledge(entity, lookup);
  }
}

/** In a game, players know only what lies in the hexes that they have been to or been told of. */
function explored(entity: Entity, lookup: Lookup): Entity[] {
  const seen = (hex: string): Hex['seen'] => lookup.campaign.hexes[hex]!.seen;
  const known = (hex: string): boolean => seen(hex) === 'visited' || seen(hex) === 'told';
  const sighted = (hex: string): boolean => known(hex) || seen(hex) === 'sighted';
  const shown = seenOnTheSpot(entity, lookup);
  if (!shown || shown.kind === 'region') return shown ? [shown] : [];
  if (shown.kind === 'river') return stretchesOf(lookup, shown, sighted);
  if (shown.kind === 'path') return stretchesOf(lookup, shown, known).map((path) => reachingOn(lookup, path, sighted));
  if (shown.kind === 'tract')
    return shown.hexes.some(sighted) ? [{ ...shown, hexes: shown.hexes.filter(sighted) }] : [];
  if (!('hex' in shown) || !shown.hex || !known(shown.hex)) return [];
  if (shown.kind !== 'crossing') return [shown];
  const stretchAt = (id: string, within: typeof known): string | undefined =>
    stretchesOf(lookup, lookup.get(id, 'path', 'river'), within).find(({ hexes }) => hexes.includes(shown.hex))?.id;
  return [
    {
      ...shown,
      path: stretchAt(shown.path, known) ?? shown.path,
      ...(shown.river && { river: stretchAt(shown.river, sighted) }),
    },
  ];
}

/** Nobody is shown a castle's tunnels, or the stair down to them. They are its last floors. */
function aboveGround(plans: readonly Plan[]): Plan[] {
  const built = plans.filter(({ ground }) => ground !== 'rock');
  const rooms = new Set(built.flatMap(({ spaces }) => spaces.map(({ area }) => area)));
  return built.map((plan) => ({ ...plan, stairs: plan.stairs.filter(({ to }) => rooms.has(to ?? '')) }));
}

/** A site's floors without their secret doors or what lies behind them. */
function barePlans(lookup: Lookup, site: Castle | Dungeon): Floor[] {
  const floors = [site, ...lookup.children(site.id, 'dungeon')].flatMap(({ id }) => lookup.children(id, 'floor'));
  if (lookup.all('game').length > 0) {
    return floors.flatMap((floor) => {
      const { spaces = [], doors = [] } = fogOver(lookup, floor) ?? {};
      const shown = { ...only(floor, 'number', 'name'), parent: site.id };
      return spaces.length > 0 ? [{ ...shown, plan: seenOf(floor.plan, spaces, doors) }] : [];
    });
  }
  // Floors are renamed when one is left out, so that no gap shows.
  const whole = floors.map(({ plan }) => plan);
  const plans = unhidden(site.kind === 'castle' ? aboveGround(whole) : whole);
  return plans.map((plan, i) => ({
    id: floors[i]!.id,
    kind: 'floor',
    parent: site.id,
    number: i + 1,
    name: floors[i]!.name,
    plan,
  }));
}

/**
 * A smaller campaign that holds only what players may see: no seed, rolls, tables or history. Of a region that is its
 * terrain, open roads, settlements and castles; of a castle or dungeon, a bare plan. Once a game has begun, it is what
 * the party has seen.
 */
export function playersView(campaign: Campaign, siteId: string = campaign.root): Shown {
  const lookup = new Lookup(campaign);
  const subject = lookup.get(siteId, 'region', 'castle', 'dungeon');
  const shown = (entities: readonly Entity[], hexes: Shown['hexes']): Shown => ({
    root: subject.id,
    grid: campaign.grid,
    hexes,
    entities: Object.fromEntries(entities.map((entity) => [entity.id, entity])),
  });
  if (subject.kind === 'region') {
    // Labels are the referee's notes as often as they are names.
    const playing = lookup.all('game').length > 0;
    const hexes = Object.entries(campaign.hexes)
      .filter(([, { seen }]) => !playing || (seen && seen !== 'forgotten'))
      .map(
        ([number, { column, row, terrain, cover }]) =>
          [number, { column, row, terrain, ...(cover && { cover }) }] as const,
      );
    return shown(
      Object.values(campaign.entities).flatMap((entity) =>
        playing ? explored(entity, lookup) : (commonKnowledge(entity, lookup) ?? []),
      ),
      Object.fromEntries(hexes),
    );
  }
  const site =
    subject.kind === 'castle'
      ? { ...seenFromOutside(subject), hex: null }
      : { ...only(subject, 'name'), ...BLANK_DUNGEON };
  return shown([site, ...barePlans(lookup, subject)], {});
}
