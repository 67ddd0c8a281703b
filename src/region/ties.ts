import type { Making } from '../campaign/draft.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Area, Dungeon } from '../campaign/entities/dungeon.ts';
import type { Region, Settlement } from '../campaign/entities/wilderness.ts';
import { makePerson } from '../cast/people.ts';
import { hexesApart } from '../hex/atlas.ts';
import { fullBudget } from '../stocking/budget.ts';
import { Orders } from '../tables/orders.ts';
import type { Deck } from '../tables/roller.ts';
import { grouped } from '../text/english.ts';
import { mention, nameOf, type Text } from '../text/spans.ts';
import { regionRule } from '../wilderness/rules.ts';
import { factsOf, livingTowns, type Subject } from './hearsay.ts';
import { type Land, nearest } from './land.ts';

export const DUNGEON_TIES = Orders.of('Dungeon Ties', ['Captives', 'Stolen Goods', 'Found Maps']);

/** A dungeon that one lord has an errand in counts as this much farther off for the next. */
const SOUGHT_HEXES = 3;

/** A round sum that is worth a party's while, but that a patron could still raise. */
function rewardFor(making: Making, { level, budgetGp }: Dungeon): string {
  const worthGp = Math.min(budgetGp, fullBudget(making, level));
  const share = (worthGp * regionRule(making, 'Percent of a budget as a reward')) / 100;
  const gp = Math.max(1, Math.min(share, regionRule(making, 'Greatest reward in gp')));
  const step = gp < 1000 ? 25 : 100;
  return grouped(Math.ceil(gp / step) * step);
}

/** Brings the jobs on offer at the base up to their number, from people and for dungeons that have none yet. */
export function offerHooks(land: Land, entity: Region): void {
  const { base, network } = land;
  const { draft } = land.region;
  const region = draft.resume(entity);
  const named = new Set(
    entity.hooks.flat().flatMap((span) => (typeof span !== 'string' && 'ref' in span ? [span.ref] : [])),
  );
  const away = ({ hex }: Dungeon): number => hexesApart(base, network.cell(hex!));
  const dungeons = draft
    .all('dungeon')
    .filter(({ id }) => !named.has(id))
    .sort((a, b) => away(a) - away(b));
  const people = draft.inHex(base.number, 'settlement', 'castle').flatMap(({ id }) => draft.children(id, 'person'));
  const patrons = region.stream.shuffled(people.filter(({ id, slot }) => slot !== 'master' && !named.has(id)));
  const wanted = Math.max(0, Math.min(patrons.length, regionRule(region, 'Hooks') - entity.hooks.length));
  const hooks = dungeons.slice(0, wanted).map((dungeon, i) => {
    const variables = {
      ...factsOf(draft, dungeon),
      person: nameOf(patrons[i]!),
      reward: rewardFor(region, dungeon),
    };
    return region.text('hooks', 'Hooks', { variables, deck: draft.deck });
  });
  entity.hooks = [...entity.hooks, ...hooks];
}

/** The master of each of these castles comes to want something from a dungeon, and from the nearest lord who is no friend. */
export function embroilLords(land: Land, castles: readonly Castle[]): void {
  const { draft } = land.region;
  const isLord = ({ master, hex }: Castle): boolean => master !== null && hex !== null;
  const [lords, dungeons] = [draft.all('castle').filter(isLord), draft.all('dungeon')];
  const sought = new Map<Dungeon, number>();
  for (const castle of castles.filter(isLord)) {
    const master = draft.get(castle.master!, 'person');
    const making = draft.resume(master);
    const dungeon = master.errand
      ? undefined
      : nearest(land, castle, dungeons, (each) => (sought.get(each) ?? 0) * SOUGHT_HEXES);
    if (dungeon) {
      sought.set(dungeon, (sought.get(dungeon) ?? 0) + 1);
      const variables = { ...factsOf(draft, dungeon), reward: rewardFor(making, dungeon) };
      master.errand = making.text('errand', 'Lord Errands', { variables, deck: draft.deck });
    }
    const friendly = (other: Castle): boolean =>
      other === castle || other.liege === castle.id || other.id === castle.liege || castle.allies.includes(other.id);
    const rival = master.quarrel
      ? undefined
      : nearest(land, castle, lords, (other) => (friendly(other) ? Infinity : 0));
    if (rival)
      master.quarrel = making.text('quarrel', 'Lord Quarrels', {
        variables: { other: { ref: rival.master! } },
        deck: draft.deck,
      });
  }
}

/** Leaves captives, stolen goods and maps in these dungeons, each belonging to a real place. */
export function tieDungeons(land: Land, dungeons: readonly Dungeon[]): void {
  const { draft } = land.region;
  const towns = livingTowns(draft).filter(({ size }) => size !== 'dwelling');
  const sites = draft.all('dungeon', 'lair', 'landmark');
  for (const dungeon of dungeons) {
    const home = nearest(land, dungeon, towns);
    const site = nearest(land, dungeon, sites, ({ hex }) => (hex === dungeon.hex ? Infinity : 0));
    const areas = draft.children(dungeon.id, 'area');
    const making = draft.resume(dungeon);
    const isQuiet = ({ contents, details, clue, tie, pins }: Area): boolean =>
      contents === 'empty' && details.length === 0 && !clue && !tie && !pins;
    const wanted =
      Math.ceil(areas.length / regionRule(making, 'Areas for each dungeon tie')) -
      areas.filter(({ tie }) => tie).length;
    const deck: Deck = new Set();
    for (const area of making.stream.shuffled(areas.slice(1).filter(isQuiet)).slice(0, Math.max(0, wanted))) {
      const [table] = DUNGEON_TIES.roll(making, 'ties', { deck });
      if (table === 'Found Maps' ? site : home) area.tie = rollTie(draft.resume(area), table, home, site);
    }
  }
}

function rollTie(
  area: Making,
  table: string,
  home: Settlement | undefined,
  site: Subject | undefined,
): NonNullable<Area['tie']> {
  const captive = table === 'Captives' ? makePerson(area.child('person', 'captive'), { role: 'captive' }) : undefined;
  const variables = { home: home && mention(home), site: site && mention(site), person: captive && nameOf(captive) };
  const text = area.text('tie', table, { variables, deck: area.draft.deck });
  if (table === 'Found Maps') return { text };
  // The row's noun in bold is the thing that was taken.
  const goods = text.find((span) => typeof span !== 'string' && 'strong' in span);
  const lost: Text = captive
    ? [{ strong: 'Missing:' }, ' ', nameOf(captive)]
    : [{ strong: 'Stolen:' }, goods ? ` the ${goods.strong}` : ' something'];
  return { text, home: home!.id, lost };
}
