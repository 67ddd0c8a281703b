import type { Defences } from '../../campaign/entities/castle.ts';
import type { Stream } from '../../dice/stream.ts';
import type { Plan } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import { closeGatehouse, gateLeaf, layApproach } from './approach.ts';
import { placeArtillery } from './artillery.ts';
import { bailey } from './bailey.ts';
import { type Curtain, footprint, planCurtains } from './curtain.ts';
import { Floor } from './floor.ts';
import { FLOOR_NAMES, type Heart, type Storeys } from './heart.ts';
import { orientation } from './orient.ts';
import { quadrangle } from './quadrangle.ts';
import { solidBlock } from './ranges.ts';
import type { CastleLayout, Role } from './roles.ts';
import { breach, strewRubble } from './ruin.ts';
import { shell } from './shell.ts';
import { rectangle, SOUTH } from './sides.ts';
import { buildOf, type Site } from './site.ts';
import { openTower } from './tower.ts';
import { layWard } from './ward.ts';

/** Towers are given rooms only while the key stays this short. */
const MOST_AREAS = { small: 12, medium: 22, large: 45 };

/** Floor plans with exactly the walls, towers, moat, gatehouse and artillery of `defences`. */
export function layOutCastle(
  stream: Stream,
  defences: Defences,
  options: { readonly ruined: boolean; readonly eastern: boolean; readonly country?: Plan['country'] },
): CastleLayout {
  const site: Site = { stream, defences, build: buildOf(defences), roles: new Map(), ...options };
  const ground = new Floor(site, FLOOR_NAMES[0]);
  const heart = heartOf(site);
  const curtains = planCurtains(site, heart.reach);
  const approach = layApproach(site, ground, curtains[0]!);
  const storeys = buildInwards(site, ground, curtains, heart);
  closeGatehouse(site, ground, approach, curtains[0]!.gate);
  const platforms = raiseTowers(site, ground, curtains);
  const breaches = site.ruined ? curtains.flatMap((curtain) => breach(site, ground, curtain)) : [];
  placeArtillery(site, ground, curtains, approach, { platforms, breaches });
  return finish(site, ground, storeys, options.country);
}

function heartOf(site: Site): Heart {
  if (site.build.heart === 'shell') return shell(site);
  if (site.build.heart === 'quadrangle') return quadrangle(site);
  return site.defences.solid ? solidBlock(site) : bailey(site);
}

/** Each wall with its gate passage and the ward behind it, and then the heart. */
function buildInwards(site: Site, ground: Floor, curtains: readonly Curtain[], heart: Heart): Storeys {
  const { build, defences, ruined } = site;
  let waiting: readonly Role[] = build.rooms;
  let storeys: Storeys | undefined;
  const passages = curtains.map((curtain) => {
    const { ring, gate, inner, outer } = curtain;
    ground.raise({ kind: 'curtain', outline: outer, hole: inner, ring });
    ground.raise({ kind: gate.tower ? 'tower' : 'gate', outline: gate.outline, ring, facing: SOUTH }, false);
    const outline = rectangle({ ...gate, left: gate.x - 1, right: gate.x + 1 });
    const passage = ground.add({ outline }, 'passage', 'gate passage');
    const next = curtains[ring + 1];
    if (!next) {
      storeys = heart.fill(ground, curtain, waiting);
    } else {
      // The inner ward keeps the last few rooms for itself.
      const spare = Math.max(0, waiting.length - (defences.solid ? 0 : 3));
      const share = Math.min(spare, defences.solid ? 2 : curtain.roomy ? 5 : 2);
      const occupant = { outlines: footprint(next), entrance: [next.gate.x, next.gate.bottom] as const };
      waiting = [...layWard(site, ground, curtain, occupant, waiting.slice(0, share)), ...waiting.slice(share)];
    }
    return passage;
  });
  curtains.forEach(({ gate }, ring) => {
    ground.hang(ruined ? 'arch' : 'gate', passages[ring]!, gateLeaf(gate, gate.bottom));
    const bars = !ruined && !defences.wooden && build.size !== 'small';
    ground.hang(bars ? 'portcullis' : 'arch', passages[ring]!, gateLeaf(gate, gate.top));
  });
  return storeys!;
}

/** Gives rooms to the towers that matter most, and returns the tops of the others that still stand. */
function raiseTowers({ stream, build, ruined, roles }: Site, ground: Floor, curtains: readonly Curtain[]): Point[] {
  const towers = curtains.flatMap(({ ring, gate, towers: all }) =>
    all.map((tower, i) => ({ tower, ring, guardsGate: i === 0 && !gate.tower })),
  );
  const others = towers.filter(({ guardsGate }) => !guardsGate);
  const fallen = new Set(ruined ? stream.shuffled(others).slice(0, Math.ceil(others.length / 3)) : []);
  const rank = ({ ring, guardsGate }: (typeof towers)[number]): number =>
    guardsGate && ring === 0 ? -Infinity : -ring - Number(guardsGate) / 2;
  let rooms = Math.max(1, Math.min(build.towerRooms, MOST_AREAS[build.size] - roles.size));
  const platforms: Point[] = [];
  for (const entry of towers.toSorted((a, b) => rank(a) - rank(b))) {
    const { tower, ring, guardsGate } = entry;
    ground.raise({ kind: 'tower', outline: tower.outline, ring, facing: tower.outward }, fallen.has(entry));
    if (fallen.has(entry)) continue;
    if (rooms > 0 && openTower(ground, tower, guardsGate ? 'gate tower' : 'wall tower')) rooms--;
    else platforms.push(tower.centre);
  }
  return platforms;
}

function finish(site: Site, ground: Floor, { upper, cellar }: Storeys, country: Plan['country']): CastleLayout {
  const floors = [ground, ...upper];
  if (site.ruined) for (const floor of floors) strewRubble(site, floor);
  const plans = floors.map((floor) => floor.finish(floor === ground ? 'land' : 'air'));
  const { place, turn } = orientation(site.stream, plans[0]!, country?.sea);
  if (country) plans[0]!.country = country;
  return {
    floors: plans.map(turn),
    floorNames: floors.map(({ name }) => name),
    areas: floors.flatMap((floor) => floor.areas),
    roles: site.roles,
    cellar: { area: ground.spaces[cellar.space]!.area!, at: place(cellar.at) },
  };
}
