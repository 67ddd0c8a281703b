import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Entity, Kind, OfKind } from '../campaign/model.ts';
import { freshName } from '../cast/names.ts';
import { makePerson } from '../cast/people.ts';
import { foundCastle } from '../castle/castle.ts';
import { characterOf, makeMaster } from '../castle/court.ts';
import type { Charter } from '../castle/facts.ts';
import { keyHousehold, keyRoom } from '../castle/household.ts';
import { isRuined, planCastle, ruinedRoom, stockRuin } from '../castle/interior.ts';
import { closePolitics, makeTreaty, realmAbroad, rollTax } from '../castle/politics.ts';
import { keyArea } from '../dungeon/area.ts';
import { delveDungeon } from '../dungeon/delve/delve.ts';
import { digFor, stockDungeon } from '../dungeon/dungeon.ts';
import { Escalation } from '../dungeon/encounters.ts';
import { chambersOf } from '../dungeon/floors.ts';
import { dungeonRule } from '../dungeon/rooms.ts';
import type { Wanted } from '../plan/furnish.ts';
import { giveTrouble, type Subject, tellRumour } from '../region/hearsay.ts';
import { localeOf } from '../region/land.ts';
import { makeLocalTable } from '../region/locals.ts';
import { digAnySize, entranceLook, makeRuin, makeSpot, ownerNear, rollEntrance } from '../region/sites.ts';
import { embroilLords, offerHooks } from '../region/ties.ts';
import { makeEncounterTables } from '../region/wayfaring.ts';
import { AREA_CONTENTS } from '../stocking/allot.ts';
import { chooseTheme } from '../theme/choose.ts';
import { Dealer } from '../theme/dealer.ts';
import { DEFAULT_THEME, themeNamed } from '../theme/theme.ts';
import { SETTLEMENT, SPECIAL_PASSAGE } from '../wilderness/roads/orders.ts';
import { makeCrossing } from '../wilderness/sites/crossings.ts';
import { makeObstacle } from '../wilderness/sites/obstacles.ts';
import type { Locale } from '../wilderness/sites/scene.ts';
import { makeSettlement, type Whereabouts } from '../wilderness/sites/settlements.ts';
import { makeAmbush, makeLair } from '../wilderness/sites/wild.ts';
import { tractKind } from '../wilderness/waters.ts';
import { groundOf, placementsOf } from './ground.ts';
import type { Session } from './session.ts';

/** An entity that has been taken out of the draft, and is to be made again by the procedure that first made it. */
export interface Job<K extends Kind> {
  readonly session: Session;
  readonly old: OfKind<K>;
  /** It and everything that was in it. */
  readonly family: readonly Entity[];
  readonly begin: () => Making<K>;
  /** Whether a field of it, or of one of its parts, is to be rolled rather than kept. */
  readonly afresh: (field: string, of?: Entity) => boolean;
}

/** An area's remaker returns the props that its key now mentions. */
type Remaker<K extends Kind> = (job: Job<K>) => readonly Wanted[] | undefined | void;

/** Where an entity is. Away from a map, that is the land of its castle. */
function whereabouts({ session, old }: Job<Kind>): Whereabouts {
  const { draft } = session;
  if ('hex' in old && old.hex) return localeOf(session.land, session.cell(old.hex));
  const around = old.kind === 'castle' ? old : old.parent ? draft.get(old.parent) : undefined;
  const [terrain, coast] = around?.kind === 'castle' ? [around.land, around.coast] : ['plains', false];
  return {
    hex: null,
    terrain,
    surroundings: new Set([terrain, ...(coast ? ['coast'] : [])]),
    level: draft.settings.level,
  };
}
const locale = (job: Job<Kind>): Locale => whereabouts(job) as Locale;

const settlement: Remaker<'settlement'> = (job) => {
  const { session, old, afresh } = job;
  const town = job.begin();
  const rolled = afresh('size')
    ? SETTLEMENT.roll(town, 'size', { only: (size) => size !== 'castle' && size !== 'ruins' })[0]
    : old.size;
  const size = rolled === 'castle' || rolled === 'ruins' ? old.size : rolled;
  const made = makeSettlement(town, whereabouts(job), {
    size,
    fate: old.fate,
    isBase: old.hex === session.region?.base,
  });
  if (afresh('trouble') && made.hex && !made.fate) giveTrouble(session.land, made);
};

const castle: Remaker<'castle'> = (job) => {
  const { session, old, family, afresh } = job;
  const { draft } = session;
  const making = job.begin();
  const town = family.find((entity) => entity.kind === 'settlement');
  const charter: Charter = {
    setting: draft.settings.setting,
    land: old.land,
    coast: old.coast,
    type: afresh('type') ? undefined : old.type,
    inhabitants: afresh('inhabitants') ? undefined : old.inhabitants,
    tied: !afresh('allies'),
    settled: old.hex !== null && old.hex === session.region?.base,
  };
  const place = whereabouts(job);
  const distant = old.hex === null && old.parent !== undefined;
  const seat = foundCastle(making, place, charter, { town: town ?? (old.parent ? null : undefined), distant });
  closePolitics([seat], realmAbroad(charter));
  if (old.liege && afresh('tax')) seat.castle.tax = rollTax(making);
  if (distant) return;
  const ground = afresh('plan') ? planCastle(making, seat.castle) : groundOf(family);
  const placed = afresh('plan') ? undefined : placementsOf(family);
  if (isRuined(seat.castle)) {
    const ruin = family.find((entity) => entity.kind === 'dungeon');
    return stockRuin(making.child('dungeon', 'ruin'), seat.castle, ground, {
      level: ruin?.level ?? place.level,
      theme: session.region && session.land.theme,
      placed,
    });
  }
  const settled = placed
    ?.entries()
    .map(
      ([number, { contents, ...rest }]) =>
        [number, { ...rest, ...(contents && { dweller: contents === 'monster' }) }] as const,
    );
  keyHousehold(seat, ground, themeNamed(draft.tables, DEFAULT_THEME), settled && new Map(settled));
};

const dungeon: Remaker<'dungeon'> = (job) => {
  const { session, old, family, afresh } = job;
  const { draft } = session;
  const making = job.begin();
  const parent = old.parent ? draft.get(old.parent) : undefined;
  const { level, hex } = old;
  const keptMap = old.ground === 'given' || !afresh('map');
  const placed = placementsOf(family);
  const asked = session.region && session.land.theme;
  const kept = afresh('theme') ? undefined : themeNamed(draft.tables, old.theme);
  if (parent?.kind === 'castle')
    return stockRuin(making, parent, groundOf(family), { level, placed, theme: kept ?? asked });

  const { terrain, surroundings } = whereabouts(job);
  const entrance = old.entrance && afresh('entrance') ? rollEntrance(making) : old.entrance;
  const built =
    keptMap && !family.some((entity) => entity.kind === 'floor' && entity.plan.spaces.some(({ natural }) => natural));
  const theme =
    kept ?? asked ?? chooseTheme(making, { level, terrain, entrance, within: built ? 'masonry' : undefined });
  const look = entrance ? entranceLook(making, entrance, surroundings) : old.look;
  const commission = {
    theme,
    level,
    hex,
    entrance,
    look,
    placed,
    name: parent?.kind === 'ruin' ? parent.name : undefined,
  };
  const count = (kind: Kind): number => family.filter((entity) => entity.kind === kind).length;
  if (!keptMap && old.ground === 'delved') return void delveDungeon(making, commission, count('area'));
  // A dungeon that was asked for by its size keeps it.
  const dig = () =>
    parent?.kind === 'region' ? digAnySize(making, theme) : digFor(making, theme, count('area'), count('floor'));
  stockDungeon(making, keptMap ? groundOf(family) : dig(), commission).ground = old.ground;
};

const area: Remaker<'area'> = (job) => {
  const { session, old, family, afresh } = job;
  const { draft } = session;
  const site = draft.get(old.parent!, 'castle', 'dungeon');
  const hoard = family.find((entity) => entity.kind === 'hoard');
  const things = hoard && !afresh('valuables', hoard) && !afresh('magic', hoard) ? hoard : undefined;
  if (site.kind === 'castle') return room(job, site, things);
  const making = job.begin();
  const theme = themeNamed(draft.tables, site.theme);
  const [dealer, escalation] = [new Dealer(theme), new Escalation(theme)];
  const others = draft.children(site.id, 'area');
  const { level = site.level } = old;
  const depth = others.filter(({ order }) => order! < old.order!).length / Math.max(1, others.length);
  const band = family.find((entity) => entity.kind === 'monsters');
  const written =
    band &&
    !afresh('creature', band) &&
    !band.rolls?.some(([field, , , , manner]) => field === 'creature' && manner !== 'typed');
  return keyArea(making, dealer, {
    ...old,
    ...chambersOf(draft.children(site.id, 'floor').map(({ plan }) => plan)).get(old.id),
    contents: afresh('contents') ? AREA_CONTENTS.roll(making, 'contents')[0] : old.contents,
    level,
    bare: false,
    boss: old.boss ?? false,
    greatHoard: others.every(({ treasureGp }) => treasureGp < old.treasureGp),
    room: ruinedRoom(dealer, old.role),
    things,
    meet(next) {
      if (written) return escalation.place(next, draft.get(band.creature, 'creature').name, level);
      return old.boss ? escalation.boss(making, next, level) : escalation.rollAt(next, depth, level);
    },
  })[1];
};

function room(
  { session, old, begin }: Job<'area'>,
  site: Castle,
  things: OfKind<'hoard'> | undefined,
): readonly Wanted[] {
  const dealer = new Dealer(themeNamed(session.draft.tables, DEFAULT_THEME));
  const use = !old.role && old.posted ? 'guard' : undefined;
  return keyRoom(begin(), dealer, site, { ...old, use, dweller: old.contents === 'monster', things })[1];
}

const person: Remaker<'person'> = ({ session, old, begin, afresh }) => {
  const { role, classes, rank = '' } = old;
  const making = begin();
  if (old.slot !== 'master' || !classes)
    return void makePerson(making, { role, ...(classes && characterOf(making, classes)) });
  makeMaster(making, { classes, rank });
  if (session.region && (afresh('errand') || afresh('quarrel')))
    embroilLords(session.land, [session.draft.get(old.parent!, 'castle')]);
};

const encounters: Remaker<'encounters'> = ({ session, old }) => {
  const { draft } = session;
  const parent = draft.get(old.parent!);
  if (old.around) return makeLocalTable(session.land, draft.get(old.around, 'settlement'));
  if (parent.kind !== 'dungeon') return makeEncounterTables(session.land);
  const making = draft.resume(parent);
  new Escalation(themeNamed(draft.tables, parent.theme)).wandering(
    making,
    dungeonRule(making, 'Wandering monsters'),
    parent.level,
  );
};

const crossing: Remaker<'crossing'> = (job) => {
  const { session, old, afresh } = job;
  const making = job.begin();
  const rows = making.rows('by', SPECIAL_PASSAGE.name).filter((row) => SPECIAL_PASSAGE.meaningOf(row) === old.over);
  const over = old.river
    ? session.draft.get(old.river, 'river')
    : (rows.find((row) => row.dice(0)?.low === old.widthFeet) ?? rows[0]);
  if (over)
    makeCrossing(making, locale(job), session.draft.get(old.path, 'path'), over, afresh('by') ? undefined : old.by);
};

const spot: Remaker<'deadEnd' | 'landing' | 'landmark'> = (job) => makeSpot(job.begin(), locale(job), job.old.table);

/** Monsters and hoards have none of their own: they are made again with the place that they are in. */
const REMAKERS: { [K in Kind]?: Remaker<K> } = {
  settlement,
  castle,
  dungeon,
  area,
  person,
  encounters,
  crossing,
  deadEnd: spot,
  landing: spot,
  landmark: spot,
  lair: (job) => void makeLair(job.begin(), locale(job)),
  ambush: (job) => void makeAmbush(job.begin(), locale(job)),
  ruin: (job) =>
    void makeRuin(job.session.land, job.begin(), locale(job), job.afresh('type') ? undefined : job.old.type),
  obstacle(job) {
    const { session, old, afresh } = job;
    const held =
      old.owner && session.draft.has(old.owner) && !afresh('owner')
        ? session.draft.get(old.owner, 'castle', 'settlement')
        : undefined;
    const owner = afresh('owner') ? ownerNear(session.land, session.cell(old.hex)) : held;
    makeObstacle(job.begin(), locale(job), owner, afresh('type') ? undefined : old.type);
  },
  rumour: ({ session, old, begin, afresh }) =>
    tellRumour(begin(), session.draft.get(old.about) as Subject, afresh('true') ? undefined : old.true),
  treaty: ({ old, begin }) => makeTreaty(begin(), old.ally),
  river({ old, begin }) {
    const river = begin();
    river.done({ ...old, name: freshName(river, old.canyon ? 'Canyon' : 'River') });
  },
  tract({ session, old, begin }) {
    const tract = begin();
    tract.done({
      ...old,
      name: freshName(
        tract,
        tractKind(
          tract,
          old.hexes.map((hex) => session.cell(hex)),
        ),
      ),
    });
  },
  region({ session, old, begin, afresh }) {
    const region = begin();
    const made = region.done({ ...old, name: freshName(region, 'Region'), hooks: [] });
    if (afresh('hooks')) offerHooks(session.survey(), made);
  },
};

export const remakerOf = (kind: Kind): Remaker<Kind> | undefined => REMAKERS[kind] as Remaker<Kind> | undefined;
