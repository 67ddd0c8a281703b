import type { Area } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Crossing, Obstacle, Ruin, Settlement, Spot } from '../campaign/entities/wilderness.ts';
import { daysText } from '../travel/route.ts';
import { grouped } from '../text/english.ts';
import { hoards, occupants } from './areas.ts';
import { personLine } from './cast.ts';
import { type Block, bullets, type Item, labelled, type Line, paragraph } from './tree.ts';
import type { Voice } from './voice.ts';

/** A place whose whole entry is in the hex key. */
export type Place = Settlement | Crossing | Obstacle | Ruin | Spot;

const SPOTS = { lair: 'lair', ambush: 'ambush', deadEnd: 'dead end', landing: 'landing', landmark: 'landmark' };
const CROSSINGS = { bridge: 'bridge over', boat: 'boat across', obstacle: 'no bridge or boat at' };

/** What kind of place it is, in a few words. */
export function describePlace(voice: Voice, place: Place): string {
  switch (place.kind) {
    case 'settlement':
      if (place.fate) return `${place.fate === 'deserted' ? 'deserted' : 'overrun'} ${place.size}`;
      return `${place.size} of ${grouped(place.population)}`;
    case 'crossing': {
      const river = place.river && voice.lookup.get(place.river, 'river').name;
      const width = place.widthFeet === undefined ? '' : `, ${place.widthFeet}′ wide`;
      return `${CROSSINGS[place.by]} ${river ? `the ${river}` : `a ${place.over}${width}`}`;
    }
    case 'obstacle':
      return place.type;
    case 'ruin':
      return `ruined ${place.type}`;
    default:
      return SPOTS[place.kind];
  }
}

export const daysPhrase = (days: number): string => `${daysText(days)} ${days === 0 || days > 1.125 ? 'days' : 'day'}`;

function rumours(voice: Voice, { id }: Place): Item[] {
  const items = voice.lookup.children(id, 'rumour').map((rumour) => ({
    line: [...voice.line(rumour.text), ...(rumour.true || voice.unspoilt ? [] : [' ', { strong: '(False.)' }])],
  }));
  return items.length > 0
    ? [{ line: [{ strong: items.length === 1 ? 'Rumour:' : `Rumours (d${items.length}):` }], items }]
    : [];
}

const strays = new WeakMap<Lookup, Map<string | undefined, Area[]>>();

/** The people and goods of a settlement that are now in some dungeon. */
function losses(voice: Voice, { id }: Settlement): Line[] {
  const { lookup } = voice;
  const byHome = strays.getOrInsertComputed(lookup, () => Map.groupBy(lookup.all('area'), ({ tie }) => tie?.home));
  return (byHome.get(id) ?? []).map((area) => [
    ...voice.line(area.tie!.lost),
    ', now in ',
    ...voice.mention(area.id),
    '.',
  ]);
}

function cost(place: Place): Line {
  if (place.kind === 'obstacle' && place.tollSp > 0) return labelled('Toll', [`${place.tollSp} sp a head.`]);
  return place.kind === 'crossing' && place.delayDays > 0
    ? labelled('Crossing takes', [`${daysPhrase(place.delayDays)}.`])
    : [];
}

/** `more` are bullets that come after the place's own. */
export function placeBlocks(voice: Voice, place: Place, more: readonly Line[] = []): Block[] {
  return [
    ...paragraph(voice.line(place.look)),
    ...bullets([
      ...occupants(voice, place.id),
      cost(place),
      ...voice.lookup.children(place.id, 'person').map((person) => personLine(voice, person)),
      ...place.details.map((text) => voice.line(text)),
      ...(place.kind === 'settlement'
        ? [labelled('Trouble', voice.line(place.trouble)), ...(voice.unspoilt ? [] : losses(voice, place))]
        : []),
      ...hoards(voice, place.id),
      ...rumours(voice, place),
      labelled('Note', place.note ? [place.note] : []),
      ...more,
    ]),
  ];
}
