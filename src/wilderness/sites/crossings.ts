import type { Making } from '../../campaign/draft.ts';
import type { Crossing, Path, River } from '../../campaign/entities/wilderness.ts';
import { InputError, quoted } from '../../input/error.ts';
import type { Result } from '../../tables/result.ts';
import { nameOf, type Text } from '../../text/spans.ts';
import { SPECIAL_PASSAGE } from '../roads/orders.ts';
import { type Locale, rollScene, sceneFields } from './scene.ts';

const SCENES = {
  water: { bridge: 'Bridges', boat: 'Boats', obstacle: 'Unbridged Crossings' },
  canyon: { bridge: 'Canyon Bridges', boat: 'Boats', obstacle: 'Canyon Obstacles' },
};

/** `over` is the row of Special Passage that was rolled, or the river on the map, of which only the crossing is rolled. */
export function makeCrossing(
  crossing: Making<'crossing'>,
  locale: Locale,
  path: Path,
  over: Result | River,
  given?: Crossing['by'],
): Crossing {
  const river = 'kind' in over ? over : undefined;
  const kind = 'kind' in over ? (over.canyon ? 'canyon' : 'river') : SPECIAL_PASSAGE.meaningOf(over);
  const row =
    'kind' in over
      ? SPECIAL_PASSAGE.rowFor(crossing, 'by', kind)
      : crossing.look('by', SPECIAL_PASSAGE.name, over.total);
  const by = given ?? (row ? crossedBy(row) : 'obstacle');
  const water: Text = river?.name ? ['the ', nameOf(river)] : [`the ${kind}`];
  const scene = rollScene(
    crossing,
    SCENES[kind === 'canyon' ? 'canyon' : 'water'][by],
    { ...locale, name: undefined },
    { water },
  );
  return crossing.done({
    ...sceneFields(scene),
    path: path.id,
    over: kind,
    river: river?.id,
    widthFeet: river ? undefined : row?.dice(0)?.low,
    by,
    delayDays: by === 'obstacle' ? crossingDelay(crossing, kind) : 0,
  });
}

export const crossingDelay = (making: Making, kind: string): number =>
  making.look('delayDays', 'Crossing Delays', kind).rate('Days');

function crossedBy(row: Result): Crossing['by'] {
  const words = row.plain(1);
  const by = (['bridge', 'boat', 'obstacle'] as const).find((way) => words.toLowerCase().startsWith(way));
  if (by) return by;
  throw new InputError(
    `A special passage is crossed by Bridge, Boat or Obstacle, not ${quoted(words)}. Mend its second column.`,
    row.origin,
  );
}
