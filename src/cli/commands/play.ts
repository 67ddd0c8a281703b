import { basename, dirname } from 'node:path';
import { journalMarkdown } from '../../play/journal.ts';
import type { Move } from '../../play/moves.ts';
import { gameOf } from '../../play/party.ts';
import { startDelveGame, startHexcrawl } from '../../play/start.ts';
import { printable } from '../../export/terminal.ts';
import type { Saving, Shared } from '../arguments.ts';
import { refuseIdle } from '../idle-options.ts';
import { openCampaign } from '../open.ts';
import { begun, playIn, printScene, subjectOf } from '../playing.ts';
import { saveCampaign } from '../save-campaign.ts';
import { saveFiles } from '../save.ts';
import { print, tell } from '../terminal.ts';
import { type Options, prepare, type RegionFlags, terrainOptions } from './generate.ts';

export async function start(
  path: string | undefined,
  options: Options & RegionFlags & { delve?: boolean; areas?: number },
): Promise<void> {
  const { terrain, size, country, theme, areas, delve } = options;
  const overland = { '--terrain': terrain, '--size': size, '--country': country, '--start': options.start };
  if (path !== undefined) {
    const { output, seed, party, level } = options;
    const given = {
      '--theme': theme,
      '--areas': areas,
      '--delve': delve,
      '-o': output,
      '--seed': seed,
      '--party': party,
      '--level': level,
    };
    refuseIdle('that campaign is rolled already', { ...overland, ...given });
    return printScene(await playIn(path), options.json);
  }
  const underground =
    delve ?? ((theme ?? areas) !== undefined && Object.values(overland).every((each) => each === undefined));
  refuseIdle('a game starts one campaign', { '-n': options.count > 1 });
  if (underground)
    refuseIdle('a delve has no hex map, and rolls its own contents', { ...overland, '--stocking': options.stocking });
  else refuseIdle('it is the size of a delve', { '--areas': areas });
  const land = underground ? undefined : await terrainOptions(options);
  const common = await prepare(options);
  const campaign = land ? startHexcrawl({ ...common, ...land }) : startDelveGame({ ...common, areas });
  const saved = saveCampaign(campaign, options);
  await printScene(campaign, options.json, { seed: saved.seed, campaign: saved.campaign, book: saved.book });
  if (!options.json)
    tell(
      `\nSaved in ${dirname(saved.campaign)}. Go on with: marchwarden play ${JSON.stringify(dirname(saved.campaign))}`,
    );
}

const moving =
  <Rest extends unknown[]>(move: (...rest: Rest) => Parameters<typeof playIn>[1]) =>
  async (path: string, ...rest: Rest): Promise<void> => {
    const options = rest.find((each) => typeof each === 'object') as Shared;
    await printScene(await playIn(path, move(...rest)), options.json);
  };

export const go = moving((way: string, { dice }: { dice?: number[] }) => (): Move => ({ do: 'go', way, dice }));
export const look = async (path: string, { json }: Shared): Promise<void> =>
  printScene(begun(await openCampaign(path)), json);
export const note = moving((text: string) => (): Move => ({ do: 'note', text }));
export const reveal = moving((typed: string) => (lookup): Move => ({ do: 'reveal', id: subjectOf(lookup, typed) }));
export const hide = moving((typed: string) => (lookup): Move => ({ do: 'hide', id: subjectOf(lookup, typed) }));
export const finish = moving((_options: Shared) => (): Move => ({ do: 'finish' }));

export async function journal(path: string, { output, force }: Saving): Promise<void> {
  const lookup = await openCampaign(path);
  gameOf(lookup);
  const text = journalMarkdown(lookup);
  if (output === undefined) await print([printable(text.trimEnd())]);
  else saveFiles(dirname(output), new Map([[basename(output), text]]), force);
}
