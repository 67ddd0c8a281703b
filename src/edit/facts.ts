import type { Lookup } from '../campaign/lookup.ts';
import type { Entity, Kind } from '../campaign/model.ts';
import { CASTLE_TYPES, CONTENTS, INHABITANTS, PATH_CLASSES, SETTLEMENT_SIZES } from '../campaign/vocabulary.ts';
import { InputError, quoted } from '../input/error.ts';
import { didYouMean } from '../input/suggest.ts';
import { capitalised } from '../text/english.ts';
import { DUNGEON_ENTRANCE, OBSTACLE, RUINS } from '../wilderness/roads/orders.ts';
import type { Fact } from './edits.ts';

/** What one fact of an entity is, and what goes with it. */
export interface Rule {
  readonly field: string;
  readonly label: string;
  readonly input: Fact['input'];
  readonly choices?: readonly string[];
  /** The fields that its rolls are recorded against. A fact with none cannot be rerolled. */
  readonly rolled: readonly string[];
  /** The entity's other fields that are rolled with it, and so change with it. */
  readonly with: readonly string[];
  /** The kinds of children that are made anew with it. */
  readonly parts: readonly Kind[];
  /** Setting it makes its other fields and its parts anew, as rerolling it would. */
  readonly frames?: boolean;
  /** Its parts can be made anew around whatever is pinned among them. */
  readonly yields?: boolean;
}

type Extra = Partial<Omit<Rule, 'field' | 'input'>>;

const rule = (field: string, input: Rule['input'], extra: Extra = {}): Rule => ({
  field,
  label: capitalised(field),
  input,
  rolled: [field],
  with: [],
  parts: [],
  ...extra,
});
const typed = (field: string, input: Rule['input'], extra: Extra = {}): Rule =>
  rule(field, input, { rolled: [], ...extra });
const frame = (field: string, choices: readonly string[], extra: Extra): Rule =>
  rule(field, 'choice', { choices, frames: true, ...extra });

const NAME = rule('name', 'line');
const LOOK = rule('look', 'prose', { label: 'First sight', rolled: ['look', 'name'], with: ['details', 'name'] });
const DETAILS = typed('details', 'bullets');
const SCENE = [NAME, LOOK, DETAILS];
/** For a type of scene, whose look and name must follow it. */
const rescenes = (field: string, extra: Extra = {}): Extra => ({
  rolled: [field, 'look', 'name'],
  ...extra,
  with: ['look', 'details', 'name', ...(extra.with ?? [])],
});

const PLAN: readonly Kind[] = ['floor', 'area', 'dungeon'];
const YES_NO = ['yes', 'no'];
const DEFENCES = ['moat', 'moatLife', 'wooden', 'towers', 'solid', 'gatehouse', 'tunnelLevels'];
const STOCK = {
  with: ['budgetGp', 'neededXp', 'evenings', 'level', 'party'],
  parts: ['area', 'floor', 'encounters'],
} as const;

const RULES: Record<Kind, readonly Rule[]> = {
  region: [NAME, rule('hooks', 'bullets'), rule('roads', 'none')],
  path: [typed('name', 'line'), typed('class', 'choice', { choices: PATH_CLASSES })],
  river: [NAME],
  tract: [NAME],
  waypoint: [],
  game: [],
  entry: [],
  fog: [],
  mark: [],
  digging: [],
  groundwork: [],
  floor: [typed('name', 'line')],
  creature: [typed('name', 'line'), typed('look', 'prose'), typed('stats', 'line')],
  encounters: [],
  treaty: [rule('terms', 'prose')],
  rumour: [rule('text', 'prose'), frame('true', YES_NO, { rolled: ['true', 'text'], with: ['text'] })],
  crossing: [
    ...SCENE,
    frame('by', ['bridge', 'boat', 'obstacle'], rescenes('by', { label: 'Crossed by', with: ['delayDays'] })),
  ],
  obstacle: [
    ...SCENE,
    frame('type', OBSTACLE.meanings, rescenes('type', { with: ['tollSp'], parts: ['monsters'] })),
    rule('tollSp', 'number', { label: 'Toll in sp' }),
  ],
  ruin: [...SCENE, frame('type', RUINS.meanings, rescenes('type'))],
  lair: SCENE,
  ambush: SCENE,
  deadEnd: SCENE,
  landing: SCENE,
  landmark: SCENE,
  settlement: [
    NAME,
    frame('size', SETTLEMENT_SIZES, {
      rolled: ['size', 'population', 'look', 'details', 'trouble'],
      with: ['population', 'look', 'details', 'trouble'],
      parts: ['person'],
    }),
    rule('population', 'number'),
    rule('look', 'prose', { label: 'First sight' }),
    rule('details', 'bullets'),
    rule('trouble', 'prose'),
  ],
  castle: [
    NAME,
    frame('type', CASTLE_TYPES, {
      rolled: ['type', ...DEFENCES],
      with: [...DEFENCES, 'form', 'artillery'],
      parts: PLAN,
    }),
    frame('inhabitants', INHABITANTS, {
      rolled: ['inhabitants', 'master', 'look', 'reception', 'relation'],
      with: ['master', 'look', 'reception', 'relation', 'levy'],
      parts: ['person', 'monsters', ...PLAN],
    }),
    rule('look', 'prose', { label: 'First sight' }),
    frame('moat', ['none', 'bridge', 'drawbridge'], { rolled: ['moat', 'moatLife'], with: ['moatLife'], parts: PLAN }),
    rule('towers', 'line', { label: 'Towers on each wall', frames: true, parts: PLAN }),
    frame('wooden', YES_NO, { parts: PLAN }),
    frame('gatehouse', YES_NO, { parts: PLAN }),
    rule('tunnelLevels', 'number', { label: 'Levels of tunnels', frames: true, parts: PLAN }),
    rule('plan', 'none', { label: 'Floor plans', parts: PLAN }),
    rule('moatLife', 'prose', { label: 'In the moat' }),
    rule('reception', 'prose'),
    rule('relation', 'prose', { label: 'With its settlement' }),
    typed('liege', 'line'),
    rule('tax', 'prose', { label: 'Owes its liege' }),
    typed('allies', 'line'),
  ],
  dungeon: [
    NAME,
    frame('theme', [], {
      rolled: ['theme', 'builder', 'fall', 'atmosphere', 'name'],
      with: ['builder', 'fall', 'atmosphere', 'name', ...STOCK.with],
      parts: STOCK.parts,
      yields: true,
    }),
    frame('entrance', DUNGEON_ENTRANCE.meanings, { rolled: ['entrance', 'look'], with: ['look'] }),
    rule('look', 'prose', { label: 'The way in' }),
    rule('builder', 'prose', { label: 'Who built it', rolled: ['builder', 'fall'], with: ['fall'] }),
    typed('fall', 'prose', { label: 'What went wrong' }),
    rule('atmosphere', 'prose', { label: 'Throughout' }),
    rule('map', 'none', { ...STOCK, rolled: ['map', 'areas'] }),
    rule('stocking', 'none', { ...STOCK, label: 'Monsters, traps and treasure', yields: true }),
  ],
  area: [
    rule('name', 'line', { with: ['look'] }),
    rule('look', 'prose', { label: 'First sight', rolled: ['name'], with: ['name'] }),
    frame('contents', CONTENTS, { rolled: ['contents', 'feature'], with: ['feature'], parts: ['monsters'] }),
    rule('feature', 'prose', { label: 'What is here' }),
    typed('treasureGp', 'number', { label: 'Treasure in gp', frames: true, parts: ['hoard'] }),
    typed('details', 'bullets', { label: 'Keys and doors' }),
    typed('clue', 'prose'),
    typed('tie', 'prose', { label: 'From elsewhere' }),
  ],
  monsters: [
    rule('creature', 'line', {
      rolled: ['creature', 'count', 'hitPoints', 'doing', 'wants', 'name'],
      with: ['count', 'hitPoints', 'doing', 'wants', 'sign', 'name'],
    }),
    NAME,
    rule('count', 'number', { label: 'Number', rolled: ['count', 'hitPoints'], with: ['hitPoints'] }),
    rule('hitPoints', 'line', { label: 'Hit points' }),
    rule('doing', 'prose'),
    rule('wants', 'prose'),
  ],
  hoard: [
    rule('valuables', 'none'),
    rule('hiding', 'prose', { label: 'Hiding place' }),
    rule('guard', 'prose'),
    rule('magic', 'bullets', { label: 'Magic items' }),
  ],
  person: [
    rule('name', 'line', { rolled: ['name', 'gender'], with: ['gender'] }),
    typed('role', 'line'),
    rule('manner', 'prose'),
    rule('wants', 'prose'),
    rule('errand', 'prose', { label: 'Wants from a dungeon' }),
    rule('quarrel', 'prose', { label: 'Wants from a rival' }),
    typed('stats', 'line'),
    rule('hitPoints', 'number', { label: 'Hit points' }),
  ],
};

export const NOTE: Rule = typed('note', 'prose');

/** These facts are offered only where the entity has them. */
const ONLY_IF_THERE = new Set([
  'moatLife',
  'reception',
  'relation',
  'tax',
  'clue',
  'tie',
  'errand',
  'quarrel',
  'stats',
  'hitPoints',
  'entrance',
]);

/** The facts that this entity has, the note last. */
export function rulesOf(lookup: Lookup, entity: Entity): Rule[] {
  const applies = ({ field }: Rule): boolean => {
    if (ONLY_IF_THERE.has(field)) return field in entity || entity.kind === 'creature';
    if (entity.kind === 'castle' && (field === 'liege' || field === 'allies')) return entity.master !== null;
    if (entity.kind === 'castle' && entity.hex === null && entity.parent) return field === 'name';
    if (entity.kind === 'dungeon' && field === 'map') return entity.ground !== 'given';
    if (entity.kind === 'settlement' && entity.fate) return field === 'name' || field === 'look' || field === 'details';
    return entity.kind !== 'area' || field !== 'contents' || lookup.get(entity.parent!).kind === 'dungeon';
  };
  return [...RULES[entity.kind].filter(applies), NOTE];
}

/** These facts may be rolled, or may follow from a scene or a room. */
const SOMETIMES_ROLLED = new Set([
  'monsters name',
  'monsters count',
  'monsters hitPoints',
  'monsters doing',
  'monsters wants',
  'area feature',
  'obstacle tollSp',
  'hoard guard',
]);

export function isRerollable(entity: Entity, { field, rolled }: Rule): boolean {
  const isGarrison = entity.kind === 'monsters' && entity.parent!.startsWith('castle');
  const wasRolled = entity.rolls?.some(([each]) => each === field) ?? false;
  return rolled.length > 0 && (wasRolled || !(isGarrison || SOMETIMES_ROLLED.has(`${entity.kind} ${field}`)));
}

/** Every rule of a kind, whether or not one entity has the fact. */
export const rulesOfKind = (kind: Kind): readonly Rule[] => RULES[kind];

const isCalled = ({ field, label }: Rule, name: string): boolean =>
  [field, label].some((each) => each.toLowerCase() === name.toLowerCase());

export const hasFact = (lookup: Lookup, entity: Entity, name: string): boolean =>
  rulesOf(lookup, entity).some((each) => isCalled(each, name));

/** A fact by its field or its label, in any letter case. */
export function ruleFor(lookup: Lookup, entity: Entity, name: string): Rule {
  const rules = rulesOf(lookup, entity);
  const found = rules.find((each) => isCalled(each, name));
  if (found) return found;
  const fields = rules.map(({ field }) => field);
  throw new InputError(
    `This ${entity.kind} has no fact called ${quoted(name)}.${didYouMean(name, fields)} It has ${fields.join(', ')}.`,
  );
}

/** The facts whose fields do not read as nouns. */
const NOUNS: Readonly<Record<string, string>> = {
  by: 'way across',
  true: 'truth',
  tollSp: 'toll',
  wooden: 'timber or stone',
  tunnelLevels: 'tunnels',
  moatLife: 'life in the moat',
  treasureGp: 'treasure',
  budgetGp: 'ledger',
  hitPoints: 'hit points',
  doing: 'activity',
  hiding: 'hiding place',
  posted: 'garrison',
  count: 'number',
};

/** What a field is called in a sentence. */
export const factName = ({ field }: Pick<Rule, 'field'>): string => NOUNS[field] ?? field;

/** These are kept by the procedures for themselves, and have nothing for a referee to edit. */
export const isBookkeeping = ({ kind }: Entity): boolean =>
  ['waypoint', 'game', 'fog', 'mark', 'digging', 'groundwork'].includes(kind);
