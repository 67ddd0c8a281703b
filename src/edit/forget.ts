import type { Entity } from '../campaign/model.ts';
import type { Text } from '../text/spans.ts';
import { hasPins, isPinned } from './pins.ts';
import { same, type Session } from './session.ts';
import { isReference, referenceWords } from './typing.ts';

/** Facts that rest on other places. One that loses its subject is taken away, to be rolled again. */
const BORROWED = new Set(['trouble', 'errand', 'quarrel', 'tie', 'clue', 'relation']);
const NO_TEXT = new Set(['rolls', 'plan', 'exits', 'valuables', 'hexes']);

/** Takes out what refers to things that are gone, and returns the entities that now want something in its place. */
export function dropWhatIsLost(session: Session, changed: readonly Entity[]): Set<string> {
  const { draft, before } = session;
  const wanting = new Set<string>();
  const dangles = (value: unknown): boolean => {
    if (typeof value !== 'object' || value === null) return false;
    const record = value as Record<string, unknown>;
    const isGone = (field: string): boolean => typeof record[field] === 'string' && !draft.has(record[field]);
    return ['ref', 'home', 'about'].some(isGone) || Object.values(record).some(dangles);
  };
  /** What the referee wrote or pinned stays, with the lost thing's name as plain words. */
  const inWords = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(inWords);
    const span = value as Text[number];
    if (isReference(span))
      return draft.has(span.ref) ? span : before.has(span.ref) ? referenceWords(before, span) : 'someone';
    return Object.fromEntries(
      Object.entries(value)
        .filter(([field, inner]) => field !== 'home' || draft.has(inner as string))
        .map(([field, inner]) => [field, inWords(inner)]),
    );
  };
  // A captive goes with the tie that holds them, and that can leave more to drop.
  for (let more = true; more;) {
    more = false;
    const anyLost = Object.keys(before.campaign.entities).some((id) => !draft.has(id));
    for (const entity of anyLost ? Object.values(draft.campaign.entities) : changed) {
      const record = entity as Record<string, unknown>;
      const subject =
        entity.kind === 'rumour' ? entity.about : entity.kind === 'encounters' ? entity.around : undefined;
      const fields = Object.keys(record).filter((field) => !NO_TEXT.has(field) && dangles(record[field]));
      const orphan = subject !== undefined && !draft.has(subject);
      if (orphan && hasPins(entity))
        (record[entity.kind === 'rumour' ? 'about' : 'around'] as string) = draft.campaign.root;
      if (
        (entity.kind === 'rumour' || entity.kind === 'encounters') &&
        (orphan || fields.length > 0) &&
        !hasPins(entity)
      ) {
        draft.remove(entity);
        wanting.add(entity.kind === 'rumour' ? entity.parent! : `table ${subject}`).add(subject ?? '');
        continue;
      }
      for (const field of fields) {
        const value = record[field];
        if (field === 'clue' || (BORROWED.has(field) && !isPinned(entity, field))) delete record[field];
        else if (field === 'hooks' && !isPinned(entity, field))
          record[field] = (value as Text[]).filter((hook) => !dangles(hook));
        else record[field] = inWords(value);
        if (!same(record[field], inWords(value)))
          wanting.add(field === 'trouble' || field === 'hooks' ? entity.id : entity.parent!);
      }
      const captives =
        entity.kind === 'area' && !entity.tie
          ? draft.children(entity.id, 'person').filter((captive) => !hasPins(captive))
          : [];
      for (const captive of captives) draft.remove(captive);
      more ||= captives.length > 0;
    }
  }
  return wanting;
}
