import type { Making } from '../campaign/draft.ts';
import type { Monsters } from '../campaign/entities/cast.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import type { Wanted } from '../plan/furnish.ts';
import type { Allotment } from '../stocking/allot.ts';
import { levelVariables, makeHoard } from '../stocking/hoard.ts';
import type { Itemised } from '../stocking/valuables.ts';
import type { Result, Variables } from '../tables/result.ts';
import { capitalised } from '../text/english.ts';
import type { Text } from '../text/spans.ts';
import type { Dealer } from '../theme/dealer.ts';
import { type Chamber, propsOf, rollFunction, trapText } from './rooms.ts';

/** What an area's dungeon has settled for it. */
export interface Brief extends Allotment, Chamber {
  readonly number: number;
  readonly floor: number;
  readonly boss: boolean;
  readonly greatHoard: boolean;
  /** Makes its monsters, if its contents are a monster. */
  readonly meet: (band: Making<'monsters'>) => Monsters;
  readonly things?: Itemised | undefined;
  readonly role?: string | undefined;
  readonly notes?: readonly string[] | undefined;
  /** The referee's own words for its trap, special or dressing. */
  readonly written?: string | undefined;
  /** Its function, where the plan has already decided that. */
  readonly room?: ((area: Making<'area'>, variables: Variables) => Result) | undefined;
}

/** Keys one area, and returns it with the props that its key mentions. Its exits are filled in from the plan. */
export function keyArea(area: Making<'area'>, dealer: Dealer, brief: Brief): [Area, Wanted[]] {
  const { number, floor, contents, treasureGp, level, boss } = brief;
  const variables = levelVariables(area, level);
  const room = brief.room?.(area, variables) ?? rollFunction(area, dealer, brief, boss, variables);
  const band = contents === 'monster' ? brief.meet(area.child('monsters', 'band')) : undefined;
  if (band && brief.written) band.pins = ['creature'];
  const [feature, featureProps] = rollFeature(area, dealer, brief, variables);
  const props = [...propsOf(room), ...featureProps];
  if (treasureGp > 0) {
    const unguarded = brief.greatHoard && contents !== 'monster' && contents !== 'trap';
    const cache = { worthGp: treasureGp, level, hiding: room.plain('Hiding place'), unguarded, things: brief.things };
    props.push(...propsOf(makeHoard(area.child('hoard', 'hoard'), dealer, cache)[1]));
  }
  const entity = area.done({
    name: capitalised(room.plain()),
    number,
    floor,
    contents,
    treasureGp,
    boss: boss || undefined,
    exits: [],
    look: room.text('Look'),
    feature,
    details: [],
    level,
    role: brief.role,
    notes: brief.notes?.length ? [...brief.notes] : undefined,
    // What the referee placed by hand is theirs, and outlasts any reroll.
    pins: brief.written && contents !== 'monster' ? ['feature'] : undefined,
  });
  return [entity, props];
}

function rollFeature(area: Making, dealer: Dealer, brief: Brief, variables: Variables): [Text | undefined, Wanted[]] {
  const { contents, written } = brief;
  const mark: Wanted[] = contents === 'trap' ? [{ kind: 'trap', hidden: true }] : [];
  if (contents === 'monster' || (brief.bare && !written)) return [undefined, []];
  if (written) return [[written], mark];
  if (contents === 'trap') {
    const trap = dealer.deal(area, 'feature', 'Traps', { variables });
    const props = propsOf(trap).map((prop) => ({ ...prop, hidden: prop.kind === 'pit' || undefined }));
    return [trapText(trap), [...props.filter(({ kind }) => kind !== 'trap'), ...mark]];
  }
  // A special earns its treasure by being dangerous, where its table says which are.
  const dangerous = (row: Result): boolean => row.table.column('Dangerous') < 0 || /^y/i.test(row.cell('Dangerous'));
  const where = contents === 'special' && brief.treasureGp > 0 ? dangerous : undefined;
  const row = dealer.deal(area, 'feature', contents === 'special' ? 'Specials' : 'Dressing', { variables, where });
  return [row.text(), propsOf(row)];
}
