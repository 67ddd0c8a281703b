import type { Encounters, Monsters, Person, Stats } from '../campaign/entities/cast.ts';
import { capitalised, counted, grouped, plural } from '../text/english.ts';
import { noteOn } from './notes.ts';
import { type Block, type Line, table } from './tree.ts';
import type { Voice } from './voice.ts';

/** Descending armour class is 9 unarmoured, and ascending 10. */
const ARMOUR_SUM = 19;

export function statLine(stats: Stats, hitPoints: readonly number[] = [], count = hitPoints.length): string {
  const { armourClass, hitDice, attacks, move, morale, xp, special } = stats;
  const parts = [
    `AC\u00a0${armourClass}\u00a0[${ARMOUR_SUM - armourClass}]`,
    `HD\u00a0${hitDice}`,
    hitPoints.length > 0 && `hp\u00a0${hitPoints.join(' ')}${count > hitPoints.length ? ' each' : ''}`,
    attacks,
    move && `MV\u00a0${move}`,
    `ML\u00a0${morale}`,
    `${grouped(xp)}\u00a0XP`,
  ];
  return parts.filter(Boolean).join(', ') + (special ? `; ${special}` : '');
}

/** "4 goblins", "goblin", or a creature in the referee's own words. */
export function bandName(voice: Voice, band: Monsters, count = band.count): string {
  const { name } = voice.lookup.get(band.creature, 'creature');
  return count === 1 ? name : counted(count, name);
}

const PLAYED: Readonly<Record<string, string>> = {
  won: '(Beaten.)',
  fled: '(The party fled.)',
  talked: '(Talked with.)',
};

export function bandLine(voice: Voice, band: Monsters): Line {
  const { stats } = voice.lookup.get(band.creature, 'creature');
  const kind = bandName(voice, band);
  const officer = band.officerLevel === undefined ? [] : [`, led by a level ${band.officerLevel} fighter`];
  const doing = band.doing.length > 0 ? [', ', ...voice.sentence(band.doing)] : ['.'];
  return [
    ...(band.name
      ? [{ strong: band.name }, `, ${kind}`]
      : [{ strong: band.count === 1 && !/^\d/.test(kind) ? capitalised(kind) : kind }]),
    ...(stats ? [' ', { quiet: `(${statLine(stats, band.hitPoints, band.count)})` }] : []),
    ...officer,
    ...doing,
    ...wantsLine(voice, band.wants, band.count),
    ...noteOn(band),
    ...(band.played && PLAYED[band.played] ? [' ', { em: PLAYED[band.played]! }] : []),
  ];
}

function wantsLine(voice: Voice, wants: Monsters['wants'], count = 1): Line {
  return wants.length > 0 ? [' ', { em: count === 1 ? 'Wants' : 'Want' }, ' ', ...voice.sentence(wants)] : [];
}

export function classesOf({ classes }: Person): string {
  return classes?.map(({ class: name, level }) => `${name.toLowerCase()} ${level}`).join(' and ') ?? '';
}

export function personLine(voice: Voice, person: Person): Line {
  const { name, role, rank, stats, hitPoints, manner, wants } = person;
  return [
    { strong: name },
    `, ${[role, classesOf(person), rank].filter(Boolean).join(', ')}`,
    ...(stats ? [' ', { quiet: `(${statLine(stats, hitPoints === undefined ? [] : [hitPoints])})` }] : []),
    ': ',
    ...voice.sentence(manner),
    ...wantsLine(voice, wants),
    ...noteOn(person),
  ];
}

export function encounterTable(voice: Voice, { rows }: Encounters): Block[] {
  const cells = rows.map(({ creature: id, number, doing, home }, i) => {
    const { name, stats } = voice.lookup.get(id, 'creature');
    const who = !stats ? name : number === '1' ? capitalised(name) : `${number} ${plural(name)}`;
    const line: Line = [
      { strong: who },
      ...(stats ? [' ', { quiet: `(${statLine(stats)})` }] : []),
      ...(home ? [' from ', ...voice.mention(home)] : []),
      ...(doing.length > 0 ? [', ', ...voice.sentence(doing)] : []),
    ];
    return [String(i + 1), line];
  });
  return table([`d${rows.length}`, 'Encounter'], cells);
}

/** The XP of every band that stands directly in these places. */
export function experienceIn(voice: Voice, places: readonly { id: string }[]): number {
  return places
    .flatMap(({ id }) => voice.lookup.children(id, 'monsters'))
    .reduce((sum, { creature, count }) => sum + count * (voice.lookup.get(creature, 'creature').stats?.xp ?? 0), 0);
}
