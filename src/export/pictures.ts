import type { Floor } from '../campaign/entities/dungeon.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { drawCastle } from '../maps/castle/draw.ts';
import { drawRegion } from '../maps/hex/draw.ts';
import type { Linking, Picture } from '../maps/picture.ts';
import { drawPlan } from '../maps/plan/draw.ts';
import { nameOf } from '../book/voice.ts';

export const MAP_STYLES = ['colour', 'ink', 'overlay'] as const;
export const PLAN_STYLES = ['hatched', 'blue'] as const;

export interface Styles {
  readonly mapStyle?: (typeof MAP_STYLES)[number] | undefined;
  readonly planStyle?: (typeof PLAN_STYLES)[number] | undefined;
  /** Draws who owes fealty to whom on the hex map. */
  readonly fealty?: boolean | undefined;
}

function drawFloor(lookup: Lookup, { parent, name, plan }: Floor, options: Styles & Linking): Picture {
  const label = (id: string): string | undefined => {
    const area = lookup.campaign.entities[id];
    return area?.kind === 'area' ? String(area.number) : undefined;
  };
  const subtitle = lookup.children(parent!, 'floor').length > 1 ? name : undefined;
  const draw = plan.ground === 'rock' ? drawPlan : drawCastle;
  return draw(plan, { ...options, title: nameOf(lookup.get(parent!)), subtitle, style: options.planStyle, label });
}

/** The picture of a region or of a floor. */
export function drawMap(lookup: Lookup, id: string, options: Styles & Linking = {}): Picture {
  const subject = lookup.get(id, 'region', 'floor');
  return subject.kind === 'floor'
    ? drawFloor(lookup, subject, options)
    : drawRegion(lookup, { ...options, style: options.mapStyle });
}
