import { playOn } from '../../scripts/checks/play.ts';
import { applyMove, type Campaign, Lookup, sceneOf, startDelveGame, startHexcrawl, Stream } from '../../src/index.ts';
import { race } from '../measure.ts';

const seed = 'bench';

/** A move into the unknown, some way into a game. */
function nextMove(first: Campaign): () => unknown {
  const games = [first, ...playOn(first, new Stream(seed), 20)];
  const freshWay = (campaign: Campaign): string | undefined =>
    sceneOf(new Lookup(campaign)).ways.find(({ fresh }) => fresh)?.way;
  const campaign = games.findLast(freshWay)!;
  const way = freshWay(campaign)!;
  return () => sceneOf(new Lookup(applyMove(campaign, { do: 'go', way }).campaign));
}

race({
  name: 'One move and its scene',
  runners: {
    delve: nextMove(startDelveGame({ seed })),
    '24x16 hexcrawl': nextMove(startHexcrawl({ seed })),
    '98x98 hexcrawl': nextMove(startHexcrawl({ seed, size: { columns: 98, rows: 98 } })),
  },
});
