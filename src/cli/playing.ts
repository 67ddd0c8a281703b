import { type Block, bullets, labelled, paragraph, section } from '../book/tree.ts';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import { entityAt, hexNamed } from '../edit/address.ts';
import { terminalText } from '../export/terminal.ts';
import { applyMove } from '../play/apply.ts';
import type { Choice, Move, Scene } from '../play/moves.ts';
import { sceneOf } from '../play/scene.ts';
import { amend } from './amend.ts';
import { blocksText, print, tell } from './terminal.ts';

const waysOf = (choices: readonly Choice[]): string[] => choices.map(({ way }) => way);

function sceneBlocks({ news, title, blocks, ways, wilds, actions, tallies }: Scene): Block[] {
  const listed = (label: string, choices: readonly Choice[]): Block[] =>
    paragraph(labelled(label, choices.length > 0 ? [waysOf(choices).join(', ')] : []));
  const lines = ways.map(({ way, label, fresh }) => [
    { strong: way },
    `: ${label.replace(/^\w+: /, '')}${fresh ? ' (new)' : ''}`,
  ]);
  return [
    ...news,
    ...section('topic', title, [
      ...blocks,
      ...paragraph([tallies.map(({ label, value }) => `${label}: ${value}`).join(' · ')]),
    ]),
    ...section('topic', 'Ways', [...bullets(lines), ...listed('Across country', wilds), ...listed('Or', actions)]),
  ];
}

/** Prints where the party is. `more` are further fields for JSON. */
export function printScene(
  campaign: Campaign,
  json: boolean | undefined,
  more: object = {},
  withNews = true,
): Promise<void> {
  const scene = { ...sceneOf(new Lookup(campaign)), ...(!withNews && { news: [] }) };
  if (!json) return print([blocksText(sceneBlocks(scene))]);
  const { at, title, news, blocks, ways, wilds, actions, tallies } = scene;
  const told = [...news, ...paragraph([title]), ...blocks];
  const text = terminalText(told, { columns: Infinity, bold: (words) => words });
  const choices = { ways: waysOf(ways), wilds: waysOf(wilds), actions: waysOf(actions) };
  return print([JSON.stringify({ at, text, ...choices, tallies, ...more })]);
}

/** The hex number or id that a referee means, for revealing or hiding. A hex stands for itself, not for its site. */
export const subjectOf = (lookup: Lookup, typed: string): string =>
  hexNamed(lookup, typed)?.number ?? entityAt(lookup, typed).id;

/** A campaign with a game in it. */
export const begun = (lookup: Lookup<Campaign>): Campaign =>
  lookup.all('game').length > 0 ? lookup.campaign : applyMove(lookup.campaign, { do: 'begin' }).campaign;

/** Makes a move in a saved campaign, if one is wanted. A campaign that has no game yet begins one. */
export async function playIn(path: string, wanted?: (lookup: Lookup) => Move): Promise<Campaign> {
  let result!: Campaign;
  await amend(path, (lookup) => {
    result = begun(lookup);
    if (!wanted) return result;
    const { campaign, unused } = applyMove(result, wanted(lookup));
    if (unused.length > 0) tell(`warning: This move had no use for the last of your dice: ${unused.join(', ')}.`);
    return (result = campaign);
  });
  return result;
}
