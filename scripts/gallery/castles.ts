import type { Defences } from '../../src/campaign/entities/castle.ts';
import { CASTLE_TYPES, type CastleType } from '../../src/campaign/vocabulary.ts';
import { layOutCastle } from '../../src/castle/plan/castle.ts';
import type { Role } from '../../src/castle/plan/roles.ts';
import { sampleDefences } from '../../src/castle/plan/samples.ts';
import { Stream } from '../../src/dice/stream.ts';
import { drawCastle } from '../../src/maps/castle/draw.ts';
import type { PlanStyle } from '../../src/maps/plan/draw.ts';
import { furnish } from '../../src/plan/furnish.ts';
import type { PropKind } from '../../src/plan/vocabulary.ts';
import type { Exhibits } from '../gallery.ts';

const NAMES: Record<CastleType, string> = {
  A: 'Small shell keep',
  B: 'Tower',
  C: 'Moat house or friary',
  D: 'Large shell keep',
  E: 'Small walled castle',
  F: 'Medium walled castle',
  G: 'Concentric castle',
  H: 'Large walled castle',
  I: 'Fortress complex',
};

/** A little furniture, so that the rooms look as they do beside a key. */
const FURNITURE: Partial<Record<Role, readonly PropKind[]>> = {
  ward: ['well'],
  'great hall': ['hearth', 'table', 'throne'],
  "lord's chamber": ['bed', 'hearth', 'chest'],
  'guest chamber': ['bed'],
  treasury: ['chest'],
  guardroom: ['table', 'rack'],
  barracks: ['bed', 'rack'],
  kitchen: ['hearth', 'table'],
  storeroom: ['barrel', 'crate'],
  smithy: ['anvil'],
  chapel: ['altar', 'bench'],
};

interface Variant extends Partial<Defences> {
  readonly type: CastleType;
  readonly note: string;
  readonly ruined?: boolean;
  readonly eastern?: boolean;
  readonly style?: PlanStyle;
  readonly everyFloor?: boolean;
}

const VARIANTS: readonly Variant[] = [
  ...CASTLE_TYPES.flatMap((type): Variant[] => [
    { type, note: 'stone' },
    { type, note: 'stone, ruined', ruined: true },
  ]),
  ...CASTLE_TYPES.slice(0, 4).flatMap((type): Variant[] => [
    { type, note: 'timber', wooden: true },
    { type, note: 'timber, ruined', wooden: true, ruined: true },
  ]),
  { type: 'F', note: 'one building', solid: true },
  { type: 'G', note: 'eastern', eastern: true },
  { type: 'H', note: 'in blue', style: 'blue' },
  { type: 'D', note: 'every floor', everyFloor: true },
  { type: 'E', note: 'every floor', everyFloor: true },
];

export const exhibits: Exhibits = function* (seed, prefix) {
  for (const { note, ruined = false, eastern = false, style, everyFloor, ...fixed } of VARIANTS) {
    const stream = new Stream(seed, fixed.type, note);
    const defences = { ...sampleDefences(stream, fixed.type), wooden: false, solid: false, ...fixed };
    const { floors, floorNames, areas, roles } = layOutCastle(stream, defences, { ruined, eastern });
    const label = (area: string): string => String(areas.indexOf(area) + 1);
    const wanted = new Map(
      Array.from(roles, ([area, role]) => [area, FURNITURE[role]?.map((kind) => ({ kind })) ?? []]),
    );
    for (const [i, floor] of floors.slice(0, everyFloor ? undefined : 1).entries()) {
      yield {
        caption: `Type ${fixed.type}, ${note}; towers on each wall: ${defences.towers.join(', ')}`,
        picture: drawCastle(furnish(floor, wanted, stream), {
          title: NAMES[fixed.type],
          subtitle: floorNames[i],
          style,
          label,
          prefix: prefix(),
        }),
      };
    }
  }
};
