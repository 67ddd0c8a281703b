import { explainDelve, nextLead } from '../dungeon/delve/delve.ts';
import { pauseDelve, resumeDelve } from '../dungeon/delve/pause.ts';
import { stepDelve } from '../dungeon/delve/step.ts';
import { isLand } from '../hex/atlas.ts';
import { InputError } from '../input/error.ts';
import { fill } from '../region/region.ts';
import { landmassesOf, layRoads } from '../wilderness/roads/roads.ts';
import { followAll } from '../wilderness/roads/spread.ts';
import { regionRule } from '../wilderness/rules.ts';
import type { Turn } from './turn.ts';
import { checkRoad, findMarks, leavesVisitedAlone, takeOn, wasVisited } from './unrolled.ts';

function finishRegion({ session, draft, game }: Turn): void {
  const land = session.survey(leavesVisitedAlone);
  const { network, base, region } = land;
  findMarks(land, draft.all('mark'));
  for (const cell of network.reached) checkRoad(land, cell);
  const open = draft.all('path').filter(({ end }) => end === 'open');
  followAll(
    network,
    open.flatMap((path) => (path.end === 'open' && draft.has(path.id) ? takeOn(land, path) : [])),
  );
  const joiner = layRoads(network, landmassesOf(draft.atlas.cells), base, []);
  for (const cell of draft.atlas.cells.filter(wasVisited)) network.occupied.add(cell);
  const lords = Math.ceil(draft.atlas.cells.filter(isLand).length / regionRule(region, 'Land hexes for each lord'));
  const ruling = draft.all('castle').filter(({ hex, master }) => hex && master).length;
  fill({ ...land, join: (cell) => joiner.join(cell, false) }, session.region!, lords - ruling, 0, () => {});
  delete game.unrolled;
}

/** Rolls whatever the party has not come to, by the same steps. */
export function finish(turn: Turn): string {
  const { draft, game } = turn;
  const [digging] = draft.all('digging');
  if (!digging && !game.unrolled) throw new InputError('The whole map has been rolled already.');
  turn.journalled.clear();
  if (game.unrolled) finishRegion(turn);
  if (digging) {
    const delve = resumeDelve(draft, draft.get(digging.parent!, 'dungeon'), digging);
    while (delve.leads.length > 0) stepDelve(delve, nextLead(delve));
    explainDelve(delve);
    pauseDelve(delve);
  }
  return 'Rolled the rest of the map';
}
