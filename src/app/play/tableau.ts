import { fogOver } from '../../campaign/fog.ts';
import { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { drawMap, type Styles } from '../../export/pictures.ts';
import { middleOf, newSheet } from '../../maps/hex/sheet.ts';
import type { Picture } from '../../maps/picture.ts';
import { drawNumbers } from '../../maps/plan/numbers.ts';
import { drawn, PALETTES, through } from '../../maps/plan/pen.ts';
import { Sheet } from '../../maps/plan/sheet.ts';
import type { Point } from '../../plan/point.ts';
import { ringsOf } from '../../plan/space.ts';
import type { Marker, PlayersScene } from '../../play/moves.ts';
import { playersScene } from '../../play/scene.ts';
import { isKnown } from './places.ts';

/** The players' scene with its map drawn. */
export interface Tableau extends Omit<PlayersScene, 'map' | 'marker'> {
  /** The id of the region or floor, and its picture. */
  readonly map: { readonly of: string; readonly picture: Picture } | undefined;
}

export interface Viewing {
  readonly styles: Styles;
  /** The party's map is the players' with its rooms numbered. The referee's is whole, and veiled where they have not been. */
  readonly whose: 'players' | 'party' | 'referee';
}

const RED = '#b3261e';
const NUMBER_SIZE = 90;

const closed = (ring: readonly Point[]): string => `${through(ring)}z`;

function hexRings({ atlas }: Lookup, wanted: (hex: string) => boolean): string {
  const { corners } = newSheet(atlas, 'colour', '');
  const middles = atlas.cells.filter(({ number }) => wanted(number)).map(middleOf);
  return middles.map(([x, y]) => closed(corners.map(([a, b]) => [Math.round(x + a), Math.round(y + b)]))).join('');
}

function veilOver(lookup: Lookup, id: string): string {
  const subject = lookup.get(id, 'region', 'floor');
  const seen = new Set(subject.kind === 'floor' ? fogOver(lookup, subject)?.spaces : []);
  const data =
    subject.kind === 'region'
      ? hexRings(lookup, (hex) => !isKnown(lookup, hex))
      : subject.plan.spaces
          .flatMap((space, i) => (seen.has(i) ? [] : ringsOf(space).map((ring) => closed(ring.map(drawn)))))
          .join('');
  return data && `<path d="${data}" fill="#2a2440" fill-opacity=".3" fill-rule="evenodd"/>`;
}

function numbersOn(lookup: Lookup, id: string, { planStyle = 'hatched' }: Styles): string {
  const floor = lookup.get(id);
  if (floor.kind !== 'floor') return '';
  const seen = new Set(fogOver(lookup, floor)?.spaces.map((space) => floor.plan.spaces[space]!.area));
  const label = (area: string): string | undefined =>
    seen.has(area) ? String(lookup.get(area, 'area').number) : undefined;
  return drawNumbers(floor.plan, new Sheet('play', PALETTES[planStyle]), NUMBER_SIZE, { label });
}

/** A flag. In a hex it stands aside, so as not to cover what is there. */
function flagAt(lookup: Lookup, marker: Marker): string {
  const flag = ([x, y]: Point, scale: number): string =>
    `<g class="party" transform="translate(${x} ${y}) scale(${scale})">` +
    `<circle r="10" fill="${RED}" stroke="#fff" stroke-width="2"/><path d="M-4 6V-6H6L3.5-3 6 0H-2.5V6z" fill="#fff"/></g>`;
  if ('point' in marker) return flag(drawn(marker.point), 6.5);
  const [x, y] = middleOf(lookup.atlas.byNumber.get(marker.hex)!);
  const ring = `<path d="${hexRings(lookup, (hex) => hex === marker.hex)}" stroke="${RED}" stroke-width="3"/>`;
  return ring + flag([x - 22, y - 18], 0.95);
}

export function tableauOf(whole: Lookup<Campaign>, { styles, whose }: Viewing): Tableau {
  const { map, marker, ...words } = playersScene(whole.campaign);
  const lookup = whose === 'referee' ? whole : new Lookup(map);
  // Outside a lone site, the party has the map of its way in.
  const of = marker?.of ?? lookup.all('floor')[0]?.id;
  if (of === undefined) return { ...words, map: undefined };
  const picture = drawMap(lookup, of, { ...styles, fealty: false, prefix: 'play' });
  const marks = [
    whose === 'referee' ? veilOver(whole, of) : '',
    whose === 'party' ? numbersOn(whole, of, styles) : '',
    marker ? flagAt(lookup, marker) : '',
  ].join('');
  // A picture's last group is the map itself, in its own units.
  return { ...words, map: { of, picture: { ...picture, svg: picture.svg.replace(/<\/g><\/svg>$/, `${marks}$&`) } } };
}
