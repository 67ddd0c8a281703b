import type { Game } from '../campaign/entities/play.ts';
import { fogOver } from '../campaign/fog.ts';
import type { Lookup } from '../campaign/lookup.ts';
import { type Cell, directionName, DIRECTIONS, isLand } from '../hex/atlas.ts';
import { OUTSIDE } from '../plan/vocabulary.ts';
import { capitalised } from '../text/english.ts';
import type { Choice, Scene } from './moves.ts';
import { pathsFrom } from './overland.ts';
import { areaOf, floorOf, foesAt, lootAt, siteAt } from './party.ts';
import { type Inside, walkerAt } from './underground.ts';
import { wasVisited } from './unrolled.ts';

type Choices = Pick<Scene, 'ways' | 'wilds' | 'actions'>;

const offer = (when: unknown, way: string, label: string): Choice[] => (when ? [{ way, label }] : []);

export function exitsAt(lookup: Lookup, inside: Inside): Choice[] {
  const walker = walkerAt(lookup, inside);
  const { spaces } = walker.plan;
  const seen = new Set(fogOver(lookup, floorOf(lookup, inside))?.spaces);
  const isSeen = (id: string): boolean => {
    const floor = floorOf(lookup, { site: inside.site, floor: lookup.get(id, 'area').floor });
    return fogOver(lookup, floor)?.spaces.some((space) => floor.plan.spaces[space]!.area === id) ?? false;
  };
  return walker.from(inside.space).map((walk) => {
    const { way, end } = walk;
    const last = walk.spaces.findLast((space) => walker.isRoomy(space));
    const known =
      typeof end === 'object'
        ? end.to !== null && (end.to === OUTSIDE || isSeen(end.to))
        : end !== 'unexplored' && (last === undefined || seen.has(last));
    const to = !known
      ? undefined
      : typeof end === 'object'
        ? end.to
        : end === 'outside'
          ? OUTSIDE
          : spaces[last ?? -1]?.area;
    const where = to === OUTSIDE ? ', to the outside' : to ? `, to ${lookup.get(to, 'area').number}` : '';
    return { way, label: `${capitalised(way.replace(/-\d+$/, ''))}: ${walker.look(walk)}${where}`, fresh: !known };
  });
}

function waysFrom(lookup: Lookup, cell: Cell): Pick<Choices, 'ways' | 'wilds'> {
  const paths = new Map(pathsFrom(lookup, cell).filter(([, { hidden }]) => !hidden));
  const { ways = [], wilds = [] } = Object.groupBy(
    DIRECTIONS.filter((side) => cell.neighbours[side] && isLand(cell.neighbours[side])),
    (side) => (paths.has(side) ? 'ways' : 'wilds'),
  );
  const choice = (side: number): Choice => {
    const [way, next] = [directionName(lookup.campaign.grid, side), cell.neighbours[side]!];
    const by = paths.has(side) ? `${paths.get(side)!.class} into ` : '';
    return { way, label: `${capitalised(way)}: ${by}${next.hex.terrain} (${next.number})`, fresh: !wasVisited(next) };
  };
  return { ways: ways.map(choice), wilds: wilds.map(choice) };
}

/** What the party can do from where it is. */
export function choicesAt(lookup: Lookup, game: Game): Choices {
  const { inside, hex } = game;
  const facing = foesAt(lookup, game).length > 0;
  const actions = [
    ...offer(facing, 'won', 'Won the fight'),
    ...offer(facing, 'talked', 'Talked it through'),
    ...offer(facing, 'fled', 'Fled'),
    ...offer(lootAt(lookup, game).length > 0, 'take', 'Take the treasure'),
    ...offer(areaOf(lookup, game)?.played === 'found', 'spring', 'Spring the trap'),
    ...offer(inside ?? hex, 'search', inside ? 'Search (a turn)' : 'Search the hex'),
    ...(inside ? offer(true, 'retreat', 'Retreat to the outside') : offer(hex, 'rest', 'Rest until morning')),
  ];
  if (inside) return { ways: exitsAt(lookup, inside), wilds: [], actions };
  const site = siteAt(lookup, game);
  const entrance = offer(site, 'enter', `Enter ${site && 'name' in site ? site.name : ''}`);
  const { ways = [], wilds = [] } = hex === null ? {} : waysFrom(lookup, lookup.atlas.byNumber.get(hex)!);
  return { ways: [...ways, ...entrance], wilds, actions };
}
