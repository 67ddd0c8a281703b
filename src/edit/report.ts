import type { Castle } from '../campaign/entities/castle.ts';
import type { Rumour } from '../campaign/entities/wilderness.ts';
import type { Entity, Patch } from '../campaign/model.ts';
import { listed } from '../text/english.ts';
import { factName } from './facts.ts';
import { same, type Session } from './session.ts';
import { placedTitle, titleOf } from '../book/titles.ts';

const MOST_SENTENCES = 12;
/** These change as a matter of course, and a referee would not miss the news. */
const UNTOLD_KINDS = new Set<Entity['kind']>(['creature', 'waypoint', 'floor', 'treaty', 'fog', 'game', 'entry']);
/** The last of these are told as changes of fealty and alliance. */
const UNTOLD_FIELDS = new Set([
  'rolls',
  'rerolls',
  'order',
  'parent',
  'slot',
  'end',
  'path',
  'liege',
  'allies',
  'tax',
  'independent',
]);

const and = (words: readonly string[]): string => listed([...new Set(words)]).join('');

/** A sentence for each change outside the entities that an edit was aimed at. */
export function consequences(session: Session, patch: Patch, aims: readonly string[]): string[] {
  const { before, draft } = session;
  const changes = patch.entities ?? {};
  const either = (id: string | undefined): Entity | undefined =>
    draft.campaign.entities[id ?? ''] ?? before.campaign.entities[id ?? ''];
  const isWithin = (entity: Entity | undefined): boolean =>
    entity !== undefined && entity.kind !== 'region' && (aims.includes(entity.id) || isWithin(either(entity.parent)));
  // What came or went with its parent goes without saying.
  const followsParent = ({ parent = '' }: Entity): boolean =>
    Object.hasOwn(changes, parent) && (!before.has(parent) || !draft.has(parent));
  const told = Object.keys(changes)
    .map((id) => either(id)!)
    .filter(
      (each) => !UNTOLD_KINDS.has(each.kind) && !aims.includes(each.id) && !isWithin(each) && !followsParent(each),
    );
  const [was, now] = [before, draft].map((lookup) => lookup.all('game')[0]?.inside);
  const sentences = [
    ...(was && !now ? ['The party is now outside.'] : []),
    ...told.flatMap((entity) => (entity.kind === 'rumour' ? [] : changesTo(session, entity))),
    ...rumourNews(
      session,
      told.filter((entity) => entity.kind === 'rumour'),
    ),
  ];
  if (sentences.length <= MOST_SENTENCES) return sentences;
  return [...sentences.slice(0, MOST_SENTENCES - 1), `And ${sentences.length - MOST_SENTENCES + 1} other changes.`];
}

function changesTo(session: Session, entity: Entity): string[] {
  const { before, draft } = session;
  const old = session.was(entity);
  if (!old) return [`Added ${placedTitle(draft, entity)}.`];
  if (!draft.has(entity.id)) return [`Removed ${placedTitle(before, entity)}.`];
  const fields = Object.keys({ ...old, ...entity }).filter(
    (field) => !UNTOLD_FIELDS.has(field) && !same(old[field as keyof Entity], entity[field as keyof Entity]),
  );
  return [
    ...(fields.length > 0
      ? [`Changed the ${and(fields.map((field) => factName({ field })))} of ${placedTitle(draft, entity)}.`]
      : []),
    ...(entity.kind === 'castle' ? tieNews(session, old as Castle, entity) : []),
  ];
}

function tieNews({ before, draft }: Session, old: Castle, castle: Castle): string[] {
  const names = (ids: readonly string[]): string =>
    and(ids.map((id) => (draft.has(id) ? draft : before).get(id, 'castle').name));
  const [lost, won] = [
    old.allies.filter((id) => !castle.allies.includes(id)),
    castle.allies.filter((id) => !old.allies.includes(id)),
  ];
  const news = [
    old.liege !== castle.liege &&
      (castle.liege ? `owes fealty to ${names([castle.liege])}` : `no longer owes fealty to ${names([old.liege!])}`),
    lost.length > 0 && `is no longer allied with ${names(lost)}`,
    won.length > 0 && `is allied with ${names(won)}`,
    castle.independent && !old.independent && 'is now independent',
    !castle.independent && old.independent && 'is no longer independent',
  ].filter((each) => typeof each === 'string');
  return news.length > 0 ? [`${placedTitle(draft, castle)} ${and(news)}.`] : [];
}

/** One sentence for each place that is now talked of differently. */
function rumourNews({ before, draft }: Session, rumours: readonly Rumour[]): string[] {
  const title = (id: string): string => {
    const lookup = draft.has(id) ? draft : before;
    return titleOf(lookup, lookup.get(id));
  };
  return [...Map.groupBy(rumours, ({ about }) => about)].map(([about, some]) => {
    const [gone, fresh] = [some.every(({ id }) => !draft.has(id)), some.every(({ id }) => !before.has(id))];
    return `${gone ? 'Removed' : fresh ? 'Added' : 'Changed'} rumours of ${title(about)} in ${and(some.map(({ parent }) => title(parent!)))}.`;
  });
}
