import { Voice } from '../book/voice.ts';
import type { Monsters } from '../campaign/entities/cast.ts';
import type { Castle } from '../campaign/entities/castle.ts';
import type { Area } from '../campaign/entities/dungeon.ts';
import { findEntity } from '../campaign/find.ts';
import type { Entity } from '../campaign/model.ts';
import { oneOf, wholeFrom } from '../campaign/settings.ts';
import { MOST_IN_A_BAND, rollHitPoints } from '../cast/bands.ts';
import { creatureFor, identify } from '../cast/creatures.ts';
import { Habits } from '../cast/habits.ts';
import { experienceFor, parseHitDice, statsInLine } from '../cast/stats.ts';
import { PLAN_ROOM, rollMoat } from '../castle/defences.ts';
import { isUnder, swear, treat } from '../castle/politics.ts';
import { InputError, quoted } from '../input/error.ts';
import type { Text } from '../text/spans.ts';
import { allThemes } from '../theme/theme.ts';
import { widthOf } from '../wilderness/roads/paths.ts';
import { choicesOf, INNER_TEXT, textOf } from './dossier.ts';
import { type Rule, ruleFor } from './facts.ts';
import { isPinned, pin } from './pins.ts';
import { remake } from './remake.ts';
import { same, type Session } from './session.ts';
import { fromTyped } from './typing.ts';

const MOST_LETTERS = { line: 200, other: 20_000 };
const MOST_AMOUNT = 1_000_000_000;
/** The text that an entity may do without. */
const OPTIONAL = new Set([
  'note',
  'trouble',
  'feature',
  'guard',
  'moatLife',
  'errand',
  'quarrel',
  ...Object.keys(INNER_TEXT),
]);

function numberIn(rule: Rule, typed: string, least = 0, most = MOST_AMOUNT): number {
  if (!/^\d[\d,]*$/.test(typed)) throw new InputError(`${rule.label} must be a whole number, not ${quoted(typed)}.`);
  return wholeFrom(rule.label, Number(typed.replaceAll(',', '')), least, most);
}

const numbersIn = (rule: Rule, typed: string, least: number, most: number): number[] =>
  typed.split(/[\s,]+/).map((each) => numberIn(rule, each, least, most));

/** The value to store for what was typed. `undefined` takes the field away. */
function parsed({ draft }: Session, entity: Entity, rule: Rule, typed: string): unknown {
  const { field, input } = rule;
  const making = draft.resume(entity);
  if (
    typed === '' &&
    (OPTIONAL.has(field) || (field === 'name' && ['monsters', 'path', 'river'].includes(entity.kind)))
  )
    return undefined;
  if (field === 'note') return typed;
  if (input === 'prose' || input === 'bullets') {
    const read = (line: string): Text =>
      fromTyped(draft, line, textOf(entity, field).flat(), new Voice(draft).hexOf(entity));
    if (input === 'bullets')
      return typed
        .split('\n')
        .map((line) => line.trim().replace(/^- /, ''))
        .filter(Boolean)
        .map(read);
    return field in INNER_TEXT
      ? { ...(entity[field as keyof Entity] as object), [INNER_TEXT[field]!]: read(typed) }
      : read(typed);
  }
  if (input === 'choice') {
    const choices = choicesOf(draft.campaign, rule)!;
    const choice = oneOf(
      rule.label,
      choices[0] === 'yes' ? typed.replace(/^true$/i, 'yes').replace(/^false$/i, 'no') : typed,
      choices,
    );
    if (entity.kind === 'castle' && field === 'moat')
      return choice === 'none' ? null : { ...(entity.moat ?? rollMoat(making)), bridge: choice };
    return choices[0] === 'yes' ? choice === 'yes' : choice;
  }
  if (field === 'tunnelLevels') return numberIn(rule, typed, 0, PLAN_ROOM.tunnelLevels);
  if (input === 'number') return field === 'count' ? numberIn(rule, typed, 1, MOST_IN_A_BAND) : numberIn(rule, typed);
  if (field === 'hitPoints') return numbersIn(rule, typed, 1, MOST_AMOUNT);
  if (field === 'towers') {
    const towers = numbersIn(rule, typed, 0, PLAN_ROOM.towers);
    return wholeFrom('The number of walls', towers.length, 1, PLAN_ROOM.walls) && towers;
  }
  if (typed === '') throw new InputError(`${rule.label} cannot be empty.`);
  if (field !== 'stats') return typed.replace(/\s+/g, ' ');
  const stats = statsInLine(typed);
  return { ...stats, xp: experienceFor(making, parseHitDice(stats.hitDice)) };
}

/** Gives a fact the value that the referee typed, pins it, and brings along whatever rests on it. */
export function setFact(session: Session, entity: Entity, rule: Rule, value: string): void {
  const { draft } = session;
  const { field, input } = rule;
  const typed = value.trim();
  if (input === 'none') throw new InputError(`${rule.label} can be rerolled or pinned, but not typed.`);
  if (typed.length > (input === 'line' ? MOST_LETTERS.line : MOST_LETTERS.other)) {
    throw new InputError(`A name may have at most ${MOST_LETTERS.line} letters, and other text 20,000.`);
  }
  const record = entity as Record<string, unknown>;
  const old = record[field];
  if (entity.kind === 'castle' && (field === 'liege' || field === 'allies')) setTies(session, entity, field, typed);
  else if (entity.kind === 'monsters' && field === 'creature') setCreature(session, entity, typed);
  else record[field] = parsed(session, entity, rule, typed);
  if (record[field] === undefined) delete record[field];
  if (field === 'note') return;
  pin(entity, field);
  if (same(old, record[field])) return;

  // The rolls that no longer explain the fact go, unless others were rolled with it.
  const shared = rule.with.length > 0 && !rule.frames && field !== 'creature';
  const kept = (entity.rolls ?? []).filter(([each, , , , manner]) => each !== field || (shared && manner !== 'typed'));
  entity.rolls = [
    ...kept,
    draft.compact({
      field,
      table: 'Set by the referee',
      dice: '',
      modifier: 0,
      total: 0,
      row: undefined,
      manner: 'typed',
    }),
  ];
  if (entity.kind === 'path') entity.speed = widthOf(draft.resume(entity), entity.class).speed;
  if (entity.kind === 'monsters' && field === 'count') giveHitPoints(session, entity);
  if (entity.kind === 'monsters' && field === 'hitPoints' && entity.hitPoints.length > 1)
    entity.count = entity.hitPoints.length;
  if (rule.frames) remake(session, { target: entity, rule, given: true });
}

/** Puts a creature in an area, whatever it held before. */
export function setMonster(session: Session, area: Area, creature: string): void {
  const { draft } = session;
  if (area.contents !== 'monster') setFact(session, area, ruleFor(draft, area, 'contents'), 'monster');
  const [band] = draft.children(area.id, 'monsters') as [Monsters];
  setFact(session, band, ruleFor(draft, band, 'creature'), creature);
}

function giveHitPoints({ draft }: Session, band: Monsters): void {
  band.rolls = band.rolls?.filter(([field]) => field !== 'hitPoints');
  band.hitPoints = rollHitPoints(draft.resume(band), draft.get(band.creature, 'creature'), band.count);
}

function setCreature(session: Session, band: Monsters, typed: string): void {
  if (typed === '') throw new InputError('Creature cannot be empty.');
  const { draft } = session;
  const making = draft.resume(band);
  const earlier = band.rolls!.length;
  const named = identify(
    making,
    typed,
    allThemes(draft.tables).flatMap((theme) => theme.own('Creatures') ?? []),
  );
  const known = named.stats
    ? undefined
    : draft.all('creature').find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  const { id } = known ?? creatureFor(making, named);
  if (id === band.creature && !named.number) return;
  band.creature = id;
  if (named.number) band.count = wholeFrom('Number', making.total('count', named.number), 1, MOST_IN_A_BAND);
  delete band.sign;
  const stale = ['doing', 'wants', ...(named.number ? ['count'] : [])].filter((field) => !isPinned(band, field));
  const habits = new Habits();
  if (!isPinned(band, 'doing')) band.doing = habits.roll(making, 'Doing', named);
  if (!isPinned(band, 'wants')) band.wants = habits.roll(making, 'Wants', named);
  band.rolls = making.rolls.filter(([field], i) => i >= earlier || !stale.includes(field));
  giveHitPoints(session, band);
}

/** The referee may tie any two lords, however far apart, so long as fealty makes no circle. */
function setTies({ draft }: Session, castle: Castle, field: 'liege' | 'allies', typed: string): void {
  const others = typed
    .split(',')
    .filter((name) => name.trim() && !/^\s*(?:none|null)\s*$/i.test(name))
    .map((name) => {
      const other = findEntity(draft, name.trim());
      if (other.kind !== 'castle' || other.master === null || other === castle)
        throw new InputError(`${quoted(name.trim())} is not another castle with a lord.`);
      return other;
    });
  const making = draft.resume(castle);
  if (field === 'allies') {
    castle.allies = castle.allies.filter((id) => others.some((other) => other.id === id));
    for (const other of others) if (!castle.allies.includes(other.id)) treat(making, castle, other);
    return;
  }
  const [liege, second] = others;
  if (second) throw new InputError('A castle has one liege at most.');
  if (liege && isUnder(draft, liege, castle))
    throw new InputError(`${liege.name} already owes fealty to ${castle.name}, and cannot be its liege too.`);
  if (!liege) castle.liege = null;
  else if (liege.id !== castle.liege) swear(making, castle, liege);
}
