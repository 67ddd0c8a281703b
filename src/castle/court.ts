import type { Making } from '../campaign/draft.ts';
import type { Monsters, Person } from '../campaign/entities/cast.ts';
import { makeBand } from '../cast/bands.ts';
import { identify } from '../cast/creatures.ts';
import { makePerson } from '../cast/people.ts';
import { experienceFor, statsInRow } from '../cast/stats.ts';
import type { Result } from '../tables/result.ts';
import { capitalised } from '../text/english.ts';
import type { Master } from './facts.ts';
import { castleRule } from './position.ts';

/** Characters stop adding hit dice at this level. */
const NAME_LEVEL = 9;

/** Someone of the castle, and the kinds of room that they are found in. */
export interface Posted<Who> {
  readonly who: Who;
  readonly posts: readonly string[];
}

function classRow(person: Making, name: string, variables: Record<string, string | number>): Result {
  return (
    person.find('stats', 'Castle Classes', name, variables) ??
    person.look('stats', 'Castle Classes', 'Fighter', variables)
  );
}

/** A character with two classes fights as the last, and has the abilities of both. */
export function characterOf(
  person: Making,
  classes: Master['classes'],
): Pick<Person, 'classes' | 'stats' | 'hitPoints'> {
  const rows = classes.map(({ class: name, level }) => classRow(person, name, { level }));
  const [row, { level }] = [rows.at(-1)!, classes.at(-1)!];
  const dice = Math.min(level, NAME_LEVEL);
  const hitPoints =
    person.total('hitPoints', `${dice}d${row.dice('Hit die')?.high ?? 8}`) +
    (level - dice) * row.amount('Each level past 9', 0);
  const specials = rows.map((each) => each.plain('Special')).filter(Boolean);
  const xp = experienceFor(person, { dice: level, bonus: 0, abilities: specials.length });
  const special = specials.length > 0 ? { special: specials.join('; ') } : {};
  return { classes, stats: { ...statsInRow(row), ...special, hitDice: String(level), xp }, hitPoints };
}

export function makeMaster(person: Making<'person'>, { classes, rank }: Master): Person {
  const styled = (name: string, gender: string): string => {
    const title = classRow(person, classes.at(-1)!.class, { gender }).plain(`${person.draft.settings.setting} titles`);
    return `${title} ${name}`.trim();
  };
  return makePerson(person, { role: 'master', rank, styled, ...characterOf(person, classes) });
}

export function makeHenchmen(castle: Making, master: Master): Posted<Person>[] {
  const level = Math.max(1, Math.round(master.classes[0]!.level / 2));
  const deck = new Set<Result['row']>();
  return Array.from({ length: castleRule(castle, 'Henchmen') }, (_, i) => {
    const person = castle.child('person', `henchman ${i}`);
    const office = person.roll('role', 'Henchman Roles', { deck });
    const classes = [
      { class: capitalised(office.plain(`${castle.draft.settings.setting} class`) || 'fighter'), level },
    ];
    return {
      who: makePerson(person, { role: office.plain(), ...characterOf(person, classes) }),
      posts: office.list('Post'),
    };
  });
}

export function makeGarrison(castle: Making): Posted<Monsters>[] {
  return castle.rows('garrison', 'Castle Garrison').map((row) => {
    const unit = castle.child('monsters', `unit ${row.index}`);
    const count = Math.max(1, unit.look('count', 'Castle Garrison', row.cell()).amount('Number'));
    const named = identify(unit, row.plain(), [], row.origin);
    return {
      who: makeBand(unit, { named, count, officerLevel: castleRule(unit, "Officer's level"), bare: true }),
      posts: row.list('Posts'),
    };
  });
}

/** The bandits or fanatics who hold a castle, posted wherever a garrison would be. */
export function makeHumans(castle: Making): Posted<Monsters> {
  const band = castle.child('monsters', 'band');
  const row = band.roll('creature', 'Castle Humans');
  const order = {
    named: identify(band, row.plain(), [], row.origin),
    count: Math.max(1, row.amount('Number')),
    waiting: true,
  };
  const who = makeBand(band, { ...order, officerLevel: castleRule(band, "Officer's level") });
  return { who, posts: castle.rows('garrison', 'Castle Garrison').flatMap((unit) => unit.list('Posts')) };
}
