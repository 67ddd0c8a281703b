import type { Castle } from '../campaign/entities/castle.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { counted, grouped } from '../text/english.ts';
import { floorsAndKey } from './areas.ts';
import { bandName, encounterTable, experienceIn } from './cast.ts';
import {
  type Block,
  bullets,
  hexAnchor,
  joined,
  labelled,
  type Line,
  paragraph,
  type Section,
  section,
  table,
} from './tree.ts';
import { oneSuch, Voice } from './voice.ts';

export function dungeonSummary(lookup: Lookup, { id, level }: Dungeon): string {
  const floors = lookup.children(id, 'floor').length;
  return `${counted(lookup.children(id, 'area').length, 'area')}${floors > 1 ? ` on ${floors} floors` : ''}, for level ${level}`;
}

export function holderLine(voice: Voice, dungeon: Dungeon): Line {
  const lair = voice.lookup.children(dungeon.id, 'area').find(({ boss }) => boss);
  const boss = lair && voice.lookup.children(lair.id, 'monsters')[0];
  if (!lair || !boss) return [];
  const kind = bandName(voice, boss);
  const who = boss.count > 1 || !voice.lookup.get(boss.creature, 'creature').stats ? kind : oneSuch(kind);
  return [boss.name ? `${boss.name}, ${who} (` : `${who} (`, voice.pointer(lair.id, lair.number), ')'];
}

function ledger(voice: Voice, dungeon: Dungeon): Block[] {
  const areas = voice.lookup.children(dungeon.id, 'area');
  const hoards = areas.filter(({ treasureGp }) => treasureGp > 0).sort((a, b) => b.treasureGp - a.treasureGp);
  const gold = hoards.reduce((sum, { treasureGp }) => sum + treasureGp, 0);
  const monsters = experienceIn(voice, areas);
  const share = Math.round(((gold + monsters) * 100) / Math.max(1, dungeon.neededXp));
  const rows = [
    [`Treasure, in ${counted(hoards.length, 'hoard')}`, grouped(gold)],
    ['Monsters, besides wanderers', grouped(monsters)],
    [[{ strong: 'In all' }], [{ strong: grouped(gold + monsters) }]],
    ['The party needs, to advance', grouped(dungeon.neededXp)],
  ];
  const slack = gold > dungeon.neededXp ? ' The surplus allows for treasure that is never found.' : '';
  const places = hoards.map(({ id, number, treasureGp }): Line => [
    `${grouped(treasureGp)}\u00a0gp\u00a0`,
    voice.pointer(id, number),
  ]);
  return [
    ...section('topic', 'Ledger', [
      ...table(['Source', 'XP'], rows),
      ...paragraph([`That is ${share}% of the need.${slack}`]),
    ]),
    ...section('topic', 'Hoards', paragraph([...joined(places, ', '), '. Magic items are extra.'])),
  ];
}

/** How a site looks from outside. In a region, the hex key has told that already. */
export function approach(voice: Voice, { hex, look }: Castle | Dungeon): Block[] {
  return hex ? [] : paragraph(voice.line(look));
}

/** Everything of a dungeon but its heading. A ruined castle supplies that, and topics of its own to go first. */
export function dungeonBlocks(lookup: Lookup, dungeon: Dungeon, first: readonly Block[] = []): Block[] {
  const voice = new Voice(lookup, { hex: dungeon.hex, site: dungeon.id });
  const holder = holderLine(voice, dungeon);
  const story = [
    labelled('Who built it', voice.line(dungeon.builder)),
    labelled('What went wrong', voice.line(dungeon.fall)),
    labelled('Who holds it', holder.length > 0 ? [...holder, '.'] : []),
    labelled('Throughout', voice.line(dungeon.atmosphere)),
    labelled('Play', dungeon.evenings ? [`${dungeon.evenings}.`] : []),
    labelled('Note', dungeon.note ? [dungeon.note] : []),
  ];
  const wandering = lookup
    .children(dungeon.id, 'encounters')
    .flatMap((encounters) => encounterTable(voice, encounters));
  const overview = [
    ...first,
    ...section('topic', 'The place', [...approach(voice, dungeon), ...bullets(story)]),
    ...ledger(voice, dungeon),
  ];
  return [
    { kind: 'columns', blocks: overview },
    ...section('topic', 'Wandering monsters, 1 in 6 every other turn', wandering),
    ...floorsAndKey(voice, dungeon.id),
  ];
}

/** "0407 · what it is", linking back to the hex's entry. */
export function siteAside(hex: string | null | undefined, what: string): Line {
  return hex ? [{ link: hexAnchor(hex), text: hex }, ` · ${what}`] : [what];
}

export function dungeonSection(lookup: Lookup, dungeon: Dungeon): Section {
  const aside = siteAside(dungeon.hex, dungeonSummary(lookup, dungeon));
  return {
    kind: 'section',
    rank: 'site',
    anchor: dungeon.id,
    title: [dungeon.name],
    aside,
    blocks: dungeonBlocks(lookup, dungeon),
  };
}
