import type { Exit } from '../plan/exits.ts';
import { boxAround, signedArea } from '../plan/geometry.ts';
import type { Plan, Space } from '../plan/model.ts';
import { type DoorKind, OUTSIDE, type Shape } from '../plan/vocabulary.ts';
import { capitalised, withArticle } from '../text/english.ts';
import { type Inline, joined, type Line } from './tree.ts';
import type { Voice } from './voice.ts';

const BARRIERS: Record<DoorKind, string> = {
  open: 'opening',
  arch: 'arch',
  door: 'door',
  double: 'double door',
  stuck: 'stuck door',
  locked: 'locked door',
  portcullis: 'portcullis',
  secret: 'secret door',
  concealed: 'concealed door',
  gate: 'gate',
  breach: 'breach',
};

/** Less floor than this, in squares, is a doorway and not a passage. */
const LEAST_PASSAGE = 1.5;

/** What is met on the way out, in order: "stuck door", or "passage to a stuck door". */
function wayText({ doors, passages, direction, kind }: Exit): string {
  if (doors.length === 0) return `stairs ${direction}`;
  const found = doors.findIndex((door) => door.kind === kind);
  const at = kind === 'open' || found < 0 ? doors.length : found;
  const before = passages.slice(0, at);
  const passage = before.reduce((squares, { outline }) => squares + signedArea(outline), 0) >= LEAST_PASSAGE;
  const word = before.some(({ natural }) => natural)
    ? 'tunnel'
    : before.some(({ shape }) => shape === 'yard')
      ? 'bridge'
      : 'passage';
  if (kind === 'stairs') return `${direction}, ${word} to stairs`;
  if (!passage) return `${direction}, ${BARRIERS[kind]}`;
  return `${direction}, ${kind === 'open' ? word : `${word} to ${withArticle(BARRIERS[kind])}`}`;
}

export function exitsLine(voice: Voice, exits: readonly Exit[]): Line {
  // Corridors on a referee's map may lead from one door to many rooms.
  const ways = [...Map.groupBy(exits, wayText)].map(([way, same], i): Line => {
    const targets = [...new Set(same.map(({ to }) => to))];
    const areas = targets.flatMap((to) => (to === null || to === OUTSIDE ? [] : [voice.lookup.get(to, 'area')]));
    const beyond = targets.length === 1 && same[0]!.kind !== 'secret' ? areas[0] : undefined;
    const sign = beyond && voice.lookup.children(beyond.id, 'monsters')[0]?.sign;
    const ends = [
      ...areas.map(({ id, number }, nth): Inline[] => [
        nth === 0 ? voice.pointer(id, number) : { link: id, text: String(number) },
      ]),
      ...(targets.includes(OUTSIDE) ? [['→\u00a0outside']] : []),
      ...(targets.includes(null) ? [['→\u00a0unexplored']] : []),
    ];
    return [i === 0 ? way : capitalised(way), sign ? ` (${sign}) ` : ' ', ...joined(ends, ', '), '.'];
  });
  return joined(ways, ' ');
}

const SHAPES: Partial<Record<Shape, string>> = {
  round: 'round',
  octagon: 'octagonal',
  apsed: 'with an apse',
  cross: 'cross-shaped',
  ell: 'L-shaped',
  pillared: 'pillared',
  chasm: 'split by a chasm',
};

export function sizeText({ outline, shape, natural }: Space, { feetPerSquare }: Plan): string {
  const { left, top, right, bottom } = boxAround(outline);
  const feet = (squares: number): string => `${Math.max(5, Math.round((squares * feetPerSquare) / 5) * 5)}′`;
  const size = `${natural || shape === 'yard' ? 'about ' : ''}${feet(right - left)} × ${feet(bottom - top)}`;
  return SHAPES[shape] ? `${size}, ${SHAPES[shape]}` : size;
}
