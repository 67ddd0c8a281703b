import { valuableText } from '../book/treasure.ts';
import { Voice } from '../book/voice.ts';
import { findHex } from '../campaign/find.ts';
import type { Lookup } from '../campaign/lookup.ts';
import type { Campaign, Entity } from '../campaign/model.ts';
import type { Cell } from '../hex/atlas.ts';
import { TERRAINS } from '../hex/terrain.ts';
import { InputError, quoted } from '../input/error.ts';
import type { Text } from '../text/spans.ts';
import { allThemes } from '../theme/theme.ts';
import type { Dossier, Fact } from './edits.ts';
import { isBookkeeping, isRerollable, type Rule, rulesOf } from './facts.ts';
import { isPinned, WHOLE } from './pins.ts';
import { remakerOf } from './remakers.ts';
import { tablesOf } from './session.ts';
import { isMovable, isRemovable } from './sites.ts';
import { titleOf } from '../book/titles.ts';
import { asTyped, statsAsTyped } from './typing.ts';

/** The facts whose prose lies inside an object, and where. */
export const INNER_TEXT: Readonly<Record<string, string>> = {
  reception: 'terms',
  relation: 'text',
  clue: 'text',
  tie: 'text',
};

export function textOf(entity: Entity, field: string): Text | Text[] {
  const value = (entity as Record<string, unknown>)[field] as Record<string, Text> | undefined;
  return (field in INNER_TEXT ? value?.[INNER_TEXT[field]!] : (value as Text | undefined)) ?? [];
}

export function valueOf(lookup: Lookup, entity: Entity, { field, input }: Rule): string {
  const value = (entity as Record<string, unknown>)[field];
  const hex = new Voice(lookup).hexOf(entity);
  const nameOf = (id: string): string => titleOf(lookup, lookup.get(id));
  if (entity.kind === 'hoard' && field === 'valuables') return entity.valuables.map(valuableText).join('; ');
  if (input === 'none') return '';
  if (input === 'bullets')
    return (textOf(entity, field) as Text[]).map((text) => asTyped(lookup, text, hex)).join('\n');
  if (input === 'prose' && field !== 'note') return asTyped(lookup, textOf(entity, field) as Text, hex);
  if (entity.kind === 'castle' && field === 'moat') return entity.moat?.bridge ?? 'none';
  if (field === 'stats' && 'stats' in entity && entity.stats) return statsAsTyped(entity.stats);
  if (field === 'liege' || field === 'allies' || field === 'creature')
    return ([value ?? []].flat() as string[]).map(nameOf).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return ([value ?? []].flat() as (string | number)[]).join(', ');
}

export const choicesOf = (campaign: Campaign, { field, choices }: Rule): readonly string[] | undefined =>
  field === 'theme' ? allThemes(tablesOf(campaign)).map(({ name }) => name) : choices;

function partsOf(lookup: Lookup, entities: readonly Entity[]): Dossier['parts'] {
  return entities
    .filter((part) => !isBookkeeping(part))
    .map((part) => ({ id: part.id, title: titleOf(lookup, part), kind: part.kind }));
}

function hexDossier(lookup: Lookup, { number, hex }: Cell): Dossier {
  const fact = (field: string, label: string, input: Fact['input'], value = ''): Fact => ({
    field,
    label,
    input,
    value,
    pinned: false,
    rerollable: false,
  });
  const lines = lookup.all('path', 'river', 'tract').filter(({ hexes }) => hexes.includes(number));
  return {
    id: number,
    title: `Hex ${number}`,
    kind: 'hex',
    facts: [
      { ...fact('terrain', 'Terrain', 'choice', hex.terrain), choices: TERRAINS },
      fact('label', 'Label', 'line', hex.label),
      fact('note', 'Note', 'prose', hex.note),
    ],
    pinned: false,
    can: { reroll: false, pin: false, move: false, remove: false },
    parent: lookup.campaign.root,
    parts: partsOf(lookup, [...lookup.inHex(number), ...lines]),
  };
}

/** What can be changed about an entity, or about a hex by its number. */
export function dossierOf(lookup: Lookup<Campaign>, idOrHex: string): Dossier {
  const cell = lookup.has(idOrHex) ? undefined : findHex(lookup, idOrHex);
  if (cell) return hexDossier(lookup, cell);
  if (!lookup.has(idOrHex)) throw new InputError(`Nothing in this campaign has the id ${quoted(idOrHex)}.`);
  const entity = lookup.get(idOrHex);
  const facts = rulesOf(lookup, entity).map((rule): Fact => {
    const { field, label, input } = rule;
    const choices = choicesOf(lookup.campaign, rule);
    return {
      field,
      label,
      input,
      value: valueOf(lookup, entity, rule),
      ...(choices && { choices }),
      pinned: isPinned(entity, field),
      rerollable: isRerollable(entity, rule),
    };
  });
  const children = entity.kind === 'region' ? lookup.children(entity.id, 'encounters') : lookup.children(entity.id);
  return {
    id: entity.id,
    title: titleOf(lookup, entity),
    kind: entity.kind,
    facts,
    pinned: entity.pins?.includes(WHOLE) ?? false,
    can: {
      reroll: remakerOf(entity.kind) !== undefined || entity.kind === 'monsters' || entity.kind === 'hoard',
      pin: true,
      move: isMovable(lookup, entity),
      remove: isRemovable(lookup, entity),
    },
    parent: entity.parent,
    parts: partsOf(lookup, entity.kind === 'monsters' ? [lookup.get(entity.creature)] : children),
  };
}
