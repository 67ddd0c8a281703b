import type { Region } from '../campaign/entities/wilderness.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, hexesApart } from '../hex/atlas.ts';
import { capitalised, counted, grouped } from '../text/english.ts';
import { daysText, type Route, type Travel } from '../travel/route.ts';
import { encounterTable } from './cast.ts';
import { sitesIn } from './hexes.ts';
import { daysPhrase, describePlace } from './places.ts';
import { type Block, columns, hexAnchor, type Line, paragraph, section, table } from './tree.ts';
import { Voice } from './voice.ts';
import { pathName } from './ways.ts';

const MOST_PLACES = 20;
const STANDING: Partial<Record<string, number>> = { city: 0, town: 1, castle: 2, village: 3, dungeon: 4 };

/** The base and the greatest places, the nearer first among equals. */
function mainPlaces(lookup: Lookup, base: Cell): { name: string; cell: Cell }[] {
  const ranked = lookup.all('settlement', 'castle', 'dungeon').flatMap((place) => {
    const standing = place.hex === base.number ? -1 : STANDING[place.kind === 'settlement' ? place.size : place.kind];
    const cell = lookup.atlas.byNumber.get(place.hex ?? '');
    return cell && standing !== undefined
      ? [{ name: place.name, cell, rank: standing * 3 + hexesApart(cell, base) }]
      : [];
  });
  const byHex = Map.groupBy(
    ranked.sort((a, b) => a.rank - b.rank),
    ({ cell }) => cell,
  );
  return byHex
    .values()
    .take(MOST_PLACES)
    .map(([first]) => first!)
    .toArray();
}

function timesTable(lookup: Lookup, travel: Travel, base: Cell): Block[] {
  const places = mainPlaces(lookup, base);
  if (places.length < 2) return [];
  const letter = (i: number): string => String.fromCodePoint(65 + i);
  const rows = places.map(({ name, cell }, i) => {
    const search = travel.from(cell);
    const days = places
      .slice(0, i)
      .map((other) => search.costTo(other.cell))
      .map((cost) => (cost === Infinity ? 'boat' : daysText(cost)));
    const title: Line = [{ strong: letter(i) }, ' ', { link: hexAnchor(cell.number), text: name }];
    return [title, ...days, ...places.slice(i, -1).map(() => '')];
  });
  return table(['Days', ...places.slice(0, -1).map((_, i) => letter(i))], rows);
}

function rules(lookup: Lookup, region: Region): Block[] {
  const miles = (speed: number): string => grouped(Math.round(region.milesPerDay * speed));
  const speeds = new Map(lookup.all('path').map((path) => [path.class, path.speed]));
  const inSix = (chance: number): string => (chance > 1 ? `1–${chance}` : String(chance));
  return [
    ...paragraph([
      `A hex is ${counted(region.hexMiles, 'mile')} across. A party that moves 120′ goes at the better of the path’s rate and the terrain’s. `,
      'Each day roll a d6 for an encounter and, away from paths and rivers, another for getting lost. ',
      `Crossing a river where no path does takes ${daysPhrase(region.fordDays)}. A place on a river stands on the bank with the most paths.`,
    ]),
    ...table(
      ['Going', 'Miles a day', 'Encounter', 'Lost'],
      [
        ...[...speeds].sort(([, a], [, b]) => b - a).map(([name, speed]) => [capitalised(name), miles(speed), '', '']),
        ...region.travel.map(({ terrain, speed, encounter, lost }) => [
          capitalised(terrain),
          miles(speed),
          inSix(encounter),
          inSix(lost),
        ]),
      ],
    ),
  ];
}

export function travelBlocks(lookup: Lookup, region: Region, travel: Travel): Block[] {
  const base = lookup.atlas.byNumber.get(region.base ?? '');
  const reactions = table(
    ['2d6', 'Reaction'],
    region.reactions.map(({ totals, reaction }) => [totals, reaction]),
  );
  return [
    {
      kind: 'columns',
      blocks: [...section('topic', 'Rules', rules(lookup, region)), ...section('topic', 'Reactions', reactions)],
    },
    ...section(
      'topic',
      'Days between the main places, by the quickest way',
      base ? timesTable(lookup, travel, base) : [],
    ),
  ];
}

export function encounterBlocks(lookup: Lookup, region: Region): Block[] {
  const voice = new Voice(lookup);
  const tables = lookup.children(region.id, 'encounters');
  const blocks = tables.map((each): Block => {
    const title = each.around ? [`${each.name} `, ...voice.mention(each.around)] : [each.name];
    return { kind: 'section', rank: 'topic', title, blocks: encounterTable(voice, each) };
  });
  const local = tables.filter(({ around }) => around).length;
  const rule =
    local > 0
      ? [
          'When an encounter comes up, roll a d6: on 1–3 use the table of the nearest place that has one, and on 4–6 the terrain’s.',
        ]
      : [];
  return [...paragraph(rule), ...columns(blocks.slice(0, local)), ...columns(blocks.slice(local))];
}

/** A route, leg by leg. */
export function routeBlocks(lookup: Lookup, from: Cell, { legs, days, miles, tollSp }: Route): Block[] {
  const voice = new Voice(lookup);
  const place = (hex: string): string =>
    [hex, sitesIn(lookup, hex)[0]?.name ?? lookup.campaign.hexes[hex]!.label].filter(Boolean).join(' ');
  const { fordDays } = lookup.get(lookup.campaign.root, 'region');
  let sofar = 0;
  const rows = legs.map((leg) => {
    const within = (hex: string): string => (hex === leg.hex ? '' : ` in ${hex}`);
    const met = [
      ...leg.crossings.map(
        (crossing) =>
          describePlace(voice, crossing) +
          within(crossing.hex) +
          (crossing.delayDays > 0 ? `, ${daysPhrase(crossing.delayDays)}` : ''),
      ),
      ...leg.fords.map((hex) => `a river to ford${within(hex)}, ${daysPhrase(fordDays)}`),
      ...leg.obstacles.map(({ type, tollSp: toll }) => type + (toll > 0 ? `, ${toll} sp` : '')),
    ];
    return [
      place(leg.hex),
      leg.path ? pathName(leg.path) : `across ${lookup.campaign.hexes[leg.hex]!.terrain}`,
      daysText((sofar += leg.days)),
      met.join('; '),
    ];
  });
  const tolls = tollSp > 0 ? `tolls of ${tollSp} sp a head` : 'no tolls';
  const summary = `${place(from.number)} to ${place(legs.at(-1)?.hex ?? from.number)}: ${daysPhrase(days)}, ${counted(miles, 'mile')}, ${tolls}.`;
  return [...paragraph([{ strong: summary }]), ...table(['Hex', 'By', 'Days so far', 'On the way'], rows)];
}
