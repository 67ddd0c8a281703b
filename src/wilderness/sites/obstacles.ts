import type { Making } from '../../campaign/draft.ts';
import type { Castle } from '../../campaign/entities/castle.ts';
import type { Obstacle, Settlement } from '../../campaign/entities/wilderness.ts';
import { makeBand } from '../../cast/bands.ts';
import { identify } from '../../cast/creatures.ts';
import { OBSTACLE } from '../roads/orders.ts';
import { type Locale, rollScene, sceneFields } from './scene.ts';

const SCENES = { 'guard post': 'Guard Posts', 'toll house': 'Toll Houses', 'gated wall': 'Gated Walls' };

/** `owner` is a lord's castle or a town. Without one, brigands hold the place. */
export function makeObstacle(
  obstacle: Making<'obstacle'>,
  locale: Locale,
  owner: Castle | Settlement | undefined,
  given?: Obstacle['type'],
): Obstacle {
  const type = given ?? OBSTACLE.roll(obstacle, 'type')[0];
  const strength = obstacle.look('tollSp', 'Obstacle Strength', type);
  const guards = obstacle.child('monsters', 'guards');
  const row = guards.roll('creature', owner ? 'Obstacle Guards' : 'Obstacle Brigands');
  makeBand(guards, {
    named: identify(guards, row.plain(), [], row.origin),
    count: strength.amount('Guards'),
    bare: true,
  });
  const held = owner && { ref: (owner.kind === 'castle' && owner.master) || owner.id };
  const scene = rollScene(obstacle, owner ? SCENES[type] : 'Brigand Obstacles', locale, { type, owner: held });
  return obstacle.done({
    ...sceneFields(scene),
    type,
    owner: owner?.id ?? null,
    tollSp: strength.amount('Toll in sp'),
  });
}
