import type { Castle, Defences } from '../campaign/entities/castle.ts';
import type { Dungeon } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { contains } from '../plan/geometry.ts';
import { capitalised, counted, listed, plural } from '../text/english.ts';
import { floorsAndKey, occupants } from './areas.ts';
import { personLine } from './cast.ts';
import { approach, dungeonBlocks, siteAside } from './dungeon.ts';
import type { Fealty } from './fealty.ts';
import { describePlace, placeBlocks } from './places.ts';
import { type Block, bullets, joined, labelled, type Line, type Section, section } from './tree.ts';
import { Voice } from './voice.ts';

export function castleSummary(lookup: Lookup, { id, form, wooden, inhabitants, master }: Castle): string {
  const what = `${wooden ? 'timber ' : ''}${form}`;
  if (master !== null) return `${what} of ${lookup.get(master, 'person').name}`;
  const [band] = lookup.children(id, 'monsters');
  if (band) return `${what}, held by ${plural(lookup.get(band.creature, 'creature').name)}`;
  return inhabitants === 'character'
    ? what
    : inhabitants === 'deserted'
      ? `deserted ${what}`
      : `ruined ${what}, held by a monster`;
}

export function defencesText({ wooden, towers, solid, gatehouse, moat, tunnelLevels }: Defences): string {
  const each =
    towers.length > 1
      ? `${listed(towers).join('')} towers, from the outside in`
      : towers[0]
        ? counted(towers[0], 'tower')
        : 'no towers';
  return [
    `${counted(towers.length, `${wooden ? 'timber' : 'stone'} wall`)} with ${each}`,
    solid && `${towers.length > 1 ? 'the innermost' : 'the wall'} is one building full of rooms`,
    gatehouse && 'a gatehouse',
    moat && `a moat ${moat.widthFeet}′ wide and ${moat.depthFeet}′ deep, with a ${moat.bridge}`,
    tunnelLevels > 0 && `${counted(tunnelLevels, 'level')} of tunnels`,
  ]
    .filter(Boolean)
    .join('; ');
}

function artilleryText({ artillery: { ballistae, catapults, cauldrons } }: Defences): string {
  const engines = [
    ballistae > 0 && `${ballistae} ${ballistae === 1 ? 'ballista' : 'ballistae'}`,
    catapults > 0 && counted(catapults, 'light catapult'),
    cauldrons > 0 && counted(cauldrons, 'oil cauldron'),
  ];
  return listed(engines.filter((engine) => engine !== false)).join('');
}

/** What the plan leaves a referee to wonder: which of the towers are gates, and what is in those with no number. */
function towerLines(voice: Voice, site: Castle | Dungeon): Line[] {
  const plan = voice.lookup.children(site.id, 'floor').find((floor) => floor.plan.ground === 'land')?.plan;
  if (!plan) return [];
  const towers = (plan.works ?? [])
    .filter(({ kind }) => kind === 'tower')
    .map(({ outline, fallen }) => ({
      fallen,
      room: plan.spaces.find(({ anchor }) => anchor && contains(outline, anchor)),
    }));
  const gates = towers.flatMap(({ room }) => (room?.shape === 'passage' ? voice.lookup.get(room.area!, 'area') : []));
  const stumps = towers.filter(({ room, fallen }) => !room && fallen).length;
  const standing = towers.filter(({ room }) => !room).length - stumps;
  const inside =
    site.kind === 'dungeon' ? 'nothing but a ladder to its roof' : 'only arrows, firewood and a ladder to its roof';
  const unnumbered = [
    standing > 0 &&
      `${standing === 1 ? 'one' : `each of ${standing}`} is entered from the wall-walk, and holds ${inside}.`,
    stumps > 0 && `${counted(stumps, 'stump')} ${stumps === 1 ? 'holds' : 'hold'} only rubble.`,
  ].filter(Boolean);
  const pointers = gates.map(({ id, number }): Line => [voice.pointer(id, number)]);
  return [
    labelled(
      'Over the gate',
      gates.length > 0 ? [`${gates.length} of those towers (`, ...joined(pointers, ', '), ').'] : [],
    ),
    labelled('Unnumbered towers', unnumbered.length > 0 ? [unnumbered.join(' ')] : []),
  ];
}

export function receptionLine(voice: Voice, { reception }: Castle): Line {
  return reception ? labelled(`${capitalised(reception.temper)} to strangers`, voice.line(reception.terms)) : [];
}

function court(voice: Voice, castle: Castle): Block[] {
  const people = voice.lookup.children(castle.id, 'person').map((person) => ({
    line: personLine(voice, person),
    items: [person.errand, person.quarrel].flatMap((text) =>
      text ? [{ line: [{ em: 'Also wants' }, ' ', ...voice.sentence(text)] }] : [],
    ),
  }));
  return bullets([...people.slice(0, 1), receptionLine(voice, castle), ...people.slice(1)]);
}

export function castleSection(lookup: Lookup, fealty: Fealty, castle: Castle): Section {
  const voice = new Voice(lookup, { hex: castle.hex, site: castle.id });
  const [town] = lookup.children(castle.id, 'settlement');
  const [ruin] = lookup.children(castle.id, 'dungeon');
  const artillery = artilleryText(castle);
  const works = [
    labelled('Defences', [`${defencesText(castle)}.`]),
    ...towerLines(voice, ruin ?? castle),
    labelled('In the moat', voice.sentence(castle.moatLife)),
    labelled('Artillery', artillery ? [`${artillery}${ruin ? ', all wrecked' : ''}.`] : []),
    labelled(
      'Beside it',
      town ? [voice.name(town), `, ${describePlace(voice, town)}. `, ...voice.line(castle.relation?.text)] : [],
    ),
    labelled('Note', castle.note ? [castle.note] : []),
  ];
  const muster = castle.master === null ? [] : [`${fealty.musterText(castle)}.`];
  const overview = [
    ...section('topic', `Type ${castle.type}: ${castle.form}`, [...approach(voice, castle), ...bullets(works)]),
    ...section('topic', 'The court', court(voice, castle)),
    ...section('topic', 'The garrison', bullets([...occupants(voice, castle.id), labelled('Can muster', muster)])),
    ...section('topic', 'Politics', bullets(fealty.ties(voice, castle))),
    // With no map, there is no hex key to tell of the settlement.
    ...(town?.hex === null
      ? section('topic', `${town.name}, ${describePlace(voice, town)}`, placeBlocks(voice, town))
      : []),
  ];
  return {
    kind: 'section',
    rank: 'site',
    anchor: castle.id,
    title: [castle.name],
    aside: siteAside(castle.hex, castleSummary(lookup, castle)),
    blocks: ruin
      ? dungeonBlocks(lookup, ruin, overview)
      : [{ kind: 'columns', blocks: overview }, ...floorsAndKey(voice, castle.id)],
  };
}

/** A castle that is only spoken of, because it lies off the map or beside one that was rolled alone. */
export function distantEntry(lookup: Lookup, fealty: Fealty, castle: Castle): Section {
  const voice = new Voice(lookup, { site: castle.id });
  const facts = [
    labelled('Defences', [`${defencesText(castle)}.`]),
    labelled('Can muster', [`${fealty.musterText(castle)}.`]),
  ];
  const master = lookup.children(castle.id, 'person').map((person) => personLine(voice, person));
  const blocks = bullets([...master, ...facts, ...fealty.ties(voice, castle)]);
  return {
    kind: 'section',
    rank: 'entry',
    anchor: castle.id,
    title: [castle.name],
    aside: [`type ${castle.type}, ${castle.form}`],
    blocks,
  };
}
