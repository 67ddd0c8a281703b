import type { Castle } from '../campaign/entities/castle.ts';
import { levyOf } from '../castle/castle.ts';
import { mayCommand } from '../castle/politics.ts';
import { hexesApart } from '../hex/atlas.ts';
import { tieReach } from '../region/realms.ts';
import { hasPins, isPinned } from './pins.ts';
import { same, type Session } from './session.ts';

/** Dissolves the ties that an edit has made impossible. A lord who is left with none is independent. */
export function mendPolitics(session: Session): void {
  const { draft, before } = session;
  const standing = (castle: Castle | undefined): unknown => castle && [castle.hex, castle.type];
  const shaken = (castle: Castle): boolean =>
    session.was(castle) !== undefined && !same(standing(castle), standing(session.was(castle)));
  const tooFar = (...pair: Castle[]): boolean =>
    pair.every(({ hex }) => hex) &&
    hexesApart(session.cell(pair[0]!.hex!), session.cell(pair[1]!.hex!)) > tieReach(session.land);
  const holds = (castle: Castle, id: string, field: 'liege' | 'allies'): boolean => {
    const other = draft.has(id) ? draft.get(id, 'castle') : undefined;
    if (!other?.master || !castle.master || (field === 'allies' && !other.allies.includes(castle.id))) return false;
    if (
      isPinned(castle, field) ||
      (field === 'allies' && isPinned(other, field)) ||
      (!shaken(castle) && !shaken(other))
    )
      return true;
    return (
      !tooFar(castle, other) &&
      (field === 'liege' ? mayCommand(draft.resume(castle), other, castle) : castle.type === other.type)
    );
  };

  const castles = draft.all('castle');
  const kept = castles.map((castle) => castle.allies.filter((id) => holds(castle, id, 'allies')));
  castles.forEach((castle, i) => {
    castle.allies = kept[i]!;
    if (castle.liege !== null && !holds(castle, castle.liege, 'liege')) castle.liege = null;
    if (castle.liege === null) delete castle.tax;
    if (castle.moat === null) delete castle.moatLife;
  });
  for (const treaty of draft.all('treaty'))
    if (!draft.get(treaty.parent!, 'castle').allies.includes(treaty.ally)) draft.remove(treaty);

  const lieges = new Set(castles.map(({ liege }) => liege));
  for (const castle of castles) {
    const tied = castle.liege !== null || castle.allies.length > 0 || lieges.has(castle.id);
    if (tied || !castle.master) delete castle.independent;
    else if (castle.hex === null && castle.parent && !draft.family(castle).some(hasPins)) draft.uproot(castle);
    else castle.independent = true;
    const [now, then] = [draft, before].map((lookup) => lookup.children(castle.id, 'settlement')[0]?.population ?? 0);
    if (castle.master && session.was(castle) && now !== then) castle.levy = levyOf(draft.resume(castle), now!);
  }
}
