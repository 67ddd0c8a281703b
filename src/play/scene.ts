import { postedLine } from '../book/areas.ts';
import { bandLine } from '../book/cast.ts';
import { sizeText } from '../book/exits.ts';
import { hexEntry, sitesIn, terrainText } from '../book/hexes.ts';
import { hoardItem } from '../book/treasure.ts';
import { type Block, bullets, labelled, type Line, paragraph, wordsOf } from '../book/tree.ts';
import { nameOf, Voice } from '../book/voice.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import type { Game } from '../campaign/entities/play.ts';
import { fogOver } from '../campaign/fog.ts';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import { playersView } from '../campaign/players.ts';
import { type Cell, directionName } from '../hex/atlas.ts';
import { boxAround, centreOf, midpoint } from '../plan/geometry.ts';
import { onFloor } from '../plan/space.ts';
import { capitalised, grouped } from '../text/english.ts';
import type { Text } from '../text/spans.ts';
import { choicesAt, exitsAt } from './choices.ts';
import type { Marker, PlayersScene, Scene, Tally } from './moves.ts';
import { areaOf, floorOf, gameOf, siteAt } from './party.ts';
import { type Inside, placeName, walkerAt } from './underground.ts';

const HOURS = ['morning', 'midday', 'afternoon', 'evening'];

function talliesOf(lookup: Lookup, { hex, inside, days, turns, goldGp, tollsSp, monsterXp }: Game): Tally[] {
  const quarters = Math.floor(days * 4 + 1e-6);
  const tallies = {
    Day: hex !== null && `${Math.floor(quarters / 4) + 1}, ${HOURS[quarters % 4]}`,
    Turns: (inside ?? turns > 0) && grouped(turns),
    Gold: `${grouped(goldGp)} gp`,
    'Monster XP': grouped(monsterXp),
    Tolls: tollsSp > 0 && `${grouped(tollsSp)} sp`,
    Escalation: inside && escalationOf(lookup, inside),
  };
  return Object.entries(tallies).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

/** The bonus to the next roll for an encounter. A dungeon that is already stocked has none to roll. */
function escalationOf(lookup: Lookup, { site }: Inside): string | undefined {
  const [digging] = lookup.children(site, 'digging');
  return digging && (digging.bossMet ? 'the boss has been met' : `+${digging.encounters}`);
}

function markerOf(lookup: Lookup, { hex, inside }: Game): Marker | undefined {
  if (!inside) return hex === null ? undefined : { of: lookup.campaign.root, hex };
  const { id, plan } = floorOf(lookup, inside);
  const space = plan.spaces[inside.space]!;
  // A corridor may bend, and then its middle is in the rock.
  const middles = space.outline.flatMap((a) => space.outline.map((b) => midpoint(a, b)));
  const [x, y] = centreOf(boxAround(space.outline));
  const clear = ([a, b]: readonly number[]): boolean =>
    [-0.3, 0.3].every((step) => onFloor(space, [a! + step, b! + step]) && onFloor(space, [a! + step, b! - step]));
  const point = space.anchor ?? [[x, y] as [number, number], ...middles].find(clear) ?? [x, y];
  return { of: id, point };
}

/** Until a trap is found, only its tell is told. A referee's own trap may have none. */
function tellOf(feature: Text = []): Text {
  const labels = feature.flatMap((span, i) => (typeof span === 'object' && 'em' in span ? [{ i, em: span.em }] : []));
  const at = labels.findIndex(({ em }) => em === 'Tell:');
  const [first, ...rest] = at < 0 ? [] : feature.slice(labels[at]!.i + 2, labels[at + 1]?.i);
  return first === undefined ? [] : [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

function areaBlocks(voice: Voice, area: Area): Block[] {
  const { lookup } = voice;
  // These say where a door or its key is.
  const tellsOfDoor = ([first]: Text): boolean =>
    typeof first === 'object' && 'strong' in first && /^(?:Secret|Locked) door/.test(first.strong);
  const state = area.played ? [{ em: ` (${capitalised(area.played)}.)` }] : [];
  return [
    ...paragraph(voice.line(area.look)),
    ...bullets([
      postedLine(voice, area),
      ...lookup.children(area.id, 'monsters').map((band) => bandLine(voice, band)),
      area.contents === 'trap' && !area.played
        ? voice.line(tellOf(area.feature))
        : [...voice.line(area.feature), ...state],
      ...[...area.details.filter((text) => !tellsOfDoor(text)), area.clue?.text, area.tie?.text].map((text) =>
        voice.line(text),
      ),
      ...lookup.children(area.id, 'hoard').flatMap((hoard) => (hoard.played ? [hoardItem(voice, hoard)] : [])),
      labelled('Note', area.note ? [area.note] : []),
    ]),
  ];
}

/** When every way that the party knows has been tried, it is told where to search, so that a solo game never stalls. */
function hint(lookup: Lookup, { site }: Inside): Line {
  const places = lookup.children(site, 'floor').flatMap((floor) => {
    const walker = walkerAt(lookup, { site, floor: floor.number, space: 0 });
    const stands = fogOver(lookup, floor)?.spaces.filter((space) => walker.isRoomy(space)) ?? [];
    return stands.map((space) => ({ walker, inside: { site, floor: floor.number, space } }));
  });
  if (places.some(({ inside }) => exitsAt(lookup, inside).some(({ fresh }) => fresh))) return [];
  const secretive = places.find(({ walker, inside }) => walker.secretsOf(inside.space).length > 0);
  if (!secretive) return [{ em: 'Every way here has been explored.' }];
  const id = secretive.walker.plan.spaces[secretive.inside.space]!.area;
  const where = id ? `area ${lookup.get(id, 'area').number}` : `a passage on level ${secretive.inside.floor}`;
  return [{ em: `Every known way has been tried, but there is a draught in ${where}.` }];
}

/** A path that leaves the map or meets the water is not among the ways, and so is told of. */
function endings(lookup: Lookup, cell: Cell): Line {
  return lookup.all('path').flatMap(({ hexes, beyond, end, hidden, class: kind }) => {
    if (hidden || hexes.at(-1) !== cell.number || beyond === undefined || end === 'open') return [];
    const way = directionName(lookup.campaign.grid, beyond);
    return end === 'shore'
      ? `The ${kind} ends at the water, to the ${way}. `
      : `The ${kind} runs ${way}, off the map. `;
  });
}

/** The title of the place, what anyone there can see, and the rest of what is told of it. */
function describe(lookup: Lookup, game: Game): Pick<Scene, 'at' | 'title' | 'blocks'> & { look: Line } {
  const { hex, inside } = game;
  const voice = new Voice(lookup, { hex, site: inside?.site, unspoilt: true });
  if (inside) {
    const [area, { plan }] = [areaOf(lookup, game), floorOf(lookup, inside)];
    const size = sizeText(plan.spaces[inside.space]!, plan);
    const bare = [
      `It has nothing in it but ${walkerAt(lookup, inside).from(inside.space).length > 1 ? 'the ways on' : 'a dead end'}.`,
    ];
    return {
      at: area?.id ?? inside.site,
      title: area ? `${placeName(area)} (${size})` : capitalised(placeName(area)),
      look: area ? voice.line(area.look) : bare,
      blocks: [...(area ? areaBlocks(voice, area) : paragraph(bare)), ...paragraph(hint(lookup, inside))],
    };
  }
  if (hex === null) {
    const site = lookup.get(lookup.campaign.root, 'castle', 'dungeon');
    const look = voice.line(site.look);
    return { at: site.id, title: `Outside ${site.name}`, look, blocks: paragraph(look) };
  }
  const cell = lookup.atlas.byNumber.get(hex)!;
  const sites = sitesIn(lookup, hex);
  const ground = terrainText(cell.hex);
  return {
    at: hex,
    title: `${hex} ${sites[0] ? `${sites[0].name} (${ground})` : capitalised(ground)}`,
    look: sites.flatMap(({ look }, i) => [i === 0 ? '' : ' ', ...voice.line(look)]),
    blocks: [
      ...(hexEntry(voice, cell, [], undefined)?.blocks ?? paragraph(['There is nothing here but the land.'])),
      ...paragraph(endings(lookup, cell)),
    ],
  };
}

export function sceneOf(lookup: Lookup): Scene {
  const game = gameOf(lookup);
  const voice = new Voice(lookup, { hex: game.hex });
  const { at, title, look, blocks } = describe(lookup, game);
  const last = lookup.all('entry').at(-1);
  const wanderers = lookup.children(game.id, 'monsters').map((band) => bandLine(voice, band));
  // What the journal says of a new place, the place itself says here.
  const shown = [wordsOf(look), ...lookup.children(at, 'monsters').map((band) => wordsOf(bandLine(voice, band)))];
  const names = game.hex === null || game.inside ? [] : sitesIn(lookup, game.hex).map(({ name }) => `${name}. `);
  const events = (last?.lines ?? [])
    .map((text) => voice.line(text))
    .filter((line) => !shown.includes(wordsOf(line)) && !names.some((name) => wordsOf(line).startsWith(name)));
  const told = events.some((line) => wordsOf(line).startsWith('Encounter:'));
  return {
    at,
    title,
    news: [...paragraph(last ? [`${last.name}.`] : []), ...bullets(events)],
    blocks: [...blocks, ...bullets(told ? [] : wanderers)],
    ...choicesAt(lookup, game),
    tallies: talliesOf(lookup, game),
    marker: markerOf(lookup, game),
    unfinished: game.unrolled === true || lookup.all('digging').length > 0,
  };
}

/** Only what the party has seen, built from a list of what may be shown. */
export function playersScene(campaign: Campaign): PlayersScene {
  const lookup = new Lookup(campaign);
  const game = gameOf(lookup);
  const { inside, hex } = game;
  const [area, { title, look }] = [areaOf(lookup, game), describe(lookup, game)];
  const site = inside?.site ?? (hex === null ? siteAt(lookup, game)!.id : campaign.root);
  const ambush = !inside && hex !== null && sitesIn(lookup, hex)[0]?.kind === 'ambush';
  return {
    // A room's number would tell how many there are, and an ambush's name that it is one.
    title: area ? `${nameOf(lookup.get(site))}: ${area.name}` : ambush ? hex : title,
    // A description is written for the referee, and after its first sentence may go on to what is hidden.
    look: wordsOf(look)
      .replace(/ \(→[^)]*\)/g, '')
      .replace(/(?<=[.!?]["”]?) .*/s, ''),
    ways: choicesAt(lookup, game).ways.map(({ label }) => label.replace(/, to \d+$/, '')),
    tallies: talliesOf(lookup, game).filter(({ label }) => label !== 'Escalation'),
    map: playersView(campaign, site),
    marker: markerOf(lookup, game),
  };
}
