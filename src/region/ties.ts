import type { Making } from '../campaign/draft.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Region } from '../campaign/entities/wilderness.ts';
import { makePerson } from '../cast/people.ts';
import { hexesApart } from '../hex/atlas.ts';
import { fullBudget } from '../stocking/budget.ts';
import { Orders } from '../tables/orders.ts';
import type { Deck } from '../tables/roller.ts';
import { grouped } from '../text/english.ts';
import { mention, nameOf, type Text } from '../text/spans.ts';
import { regionRule } from '../wilderness/rules.ts';
import { factsOf, nearest } from './hearsay.ts';
import type { Land } from './land.ts';

export const DUNGEON_TIES = Orders.of('Dungeon Ties', ['Captives', 'Stolen Goods', 'Found Maps']);

/** A dungeon that one lord has an errand in counts as this much farther off for the next. */
const SOUGHT_HEXES = 3;

/** A round sum that is worth the while of a party of this level. */
function rewardFor(making: Making, level: number): string {
  const gp = (fullBudget(making, level) * regionRule(making, 'Percent of a budget as a reward')) / 100;
  const step = gp < 1000 ? 50 : 500;
  return grouped(Math.ceil(gp / step) * step);
}

/** People at the base who have work for the party in the nearest dungeons. */
export function offerHooks(land: Land): Region['hooks'] {
  const { region, base, network } = land;
  const { draft } = region;
  const away = ({ hex }: { hex?: string | undefined }): number => hexesApart(base, network.cell(hex!));
  const dungeons = draft.all('dungeon').sort((a, b) => away(a) - away(b));
  const people = draft
    .inHex(base.number, 'settlement', 'castle')
    .flatMap(({ id }) => draft.children(id, 'person'))
    .filter(({ role }) => role !== 'master');
  const patrons = region.stream.shuffled(people);
  return dungeons.slice(0, Math.min(patrons.length, regionRule(region, 'Hooks'))).map((dungeon, i) => {
    const variables = {
      ...factsOf(land, dungeon, base),
      person: nameOf(patrons[i]!),
      reward: rewardFor(region, dungeon.level),
    };
    return region.text('hooks', 'Hooks', { variables, deck: draft.deck });
  });
}

/** Each lord wants something from a dungeon, and has a quarrel with the nearest lord who is no friend. */
export function embroilLords(land: Land): void {
  const { draft } = land.region;
  const lords = draft.all('castle').filter(({ master, hex }) => master && hex);
  const dungeons = draft.all('dungeon');
  const sought = new Map<Dungeon, number>();
  for (const castle of lords) {
    const cell = land.network.cell(castle.hex!);
    const master = draft.get(castle.master!, 'person');
    const making = draft.resume(master);
    const dungeon = nearest(land, cell, dungeons, (each) => (sought.get(each) ?? 0) * SOUGHT_HEXES);
    if (dungeon) {
      sought.set(dungeon, (sought.get(dungeon) ?? 0) + 1);
      const variables = { ...factsOf(land, dungeon, cell), reward: rewardFor(making, dungeon.level) };
      master.errand = making.text('errand', 'Lord Errands', { variables, deck: draft.deck });
    }
    const friendly = (other: typeof castle): boolean =>
      other === castle || other.liege === castle.id || other.id === castle.liege || castle.allies.includes(other.id);
    const rival = nearest(land, cell, lords, (other) => (friendly(other) ? Infinity : 0));
    if (rival)
      master.quarrel = making.text('quarrel', 'Lord Quarrels', {
        variables: { other: { ref: rival.master! } },
        deck: draft.deck,
      });
  }
}

/** Leaves captives, stolen goods and maps in the dungeons, each belonging to a real place. */
export function tieDungeons(land: Land): void {
  const { region, network } = land;
  const { draft } = region;
  const towns = draft.all('settlement').filter(({ hex, fate, size }) => hex !== null && !fate && size !== 'dwelling');
  const sites = draft.all('dungeon', 'lair', 'landmark');
  for (const dungeon of draft.all('dungeon')) {
    const cell = network.cell(dungeon.hex!);
    const home = nearest(land, cell, towns);
    const site = nearest(land, cell, sites, ({ hex }) => (hex === dungeon.hex ? Infinity : 0));
    const areas = draft.children(dungeon.id, 'area');
    const making = draft.resume(dungeon);
    const quiet = making.stream.shuffled(
      areas.slice(1).filter(({ contents, details }) => contents === 'empty' && details.length === 0),
    );
    const deck: Deck = new Set();
    for (const area of quiet.slice(0, Math.ceil(areas.length / regionRule(region, 'Areas for each dungeon tie')))) {
      const [table] = DUNGEON_TIES.roll(making, 'ties', { deck });
      if (!(table === 'Found Maps' ? site : home)) continue;
      const tie = draft.resume(area);
      const captive =
        table === 'Captives' ? makePerson(tie.child('person', 'captive'), { role: 'captive' }) : undefined;
      const variables = {
        home: home && mention(home),
        site: site && mention(site),
        person: captive && nameOf(captive),
      };
      const text = tie.text('details', table, { variables, deck: draft.deck });
      area.details.push(text);
      if (table === 'Found Maps' || !home) continue;
      // The row's noun in bold is the thing that was taken.
      const goods = text.find((span) => typeof span !== 'string' && 'strong' in span);
      const lost: Text = captive
        ? [{ strong: 'Missing:' }, ' ', nameOf(captive)]
        : [{ strong: 'Stolen:' }, goods ? ` the ${goods.strong}` : ' something'];
      home.details.push([...lost, ', now in ', mention(area), '.']);
    }
  }
}
