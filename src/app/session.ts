import { batch, signal } from '@preact/signals';
import { Lookup } from '../campaign/lookup.ts';
import type { Campaign } from '../campaign/model.ts';
import type { Edit, Outcome } from '../edit/edits.ts';
import { InputError } from '../input/error.ts';
import { adviceOn } from '../region/advice.ts';
import { exists } from './address.ts';
import type { Order } from './host.ts';
import { address, go, goInstead } from './navigation.ts';
import { Cancelled, report, telling, warn } from './notices.ts';
import type { GameOrder } from './play/jobs.ts';
import { newQueue } from './queue.ts';
import { Keeper, unsaved } from './store/keeper.ts';
import { campaignOfTab, lastCampaign, styles } from './store/preferences.ts';
import { listSpines, readCampaign, type Spine } from './store/shelf.ts';
import { work, workerHolds } from './work/client.ts';
import type { Made } from './work/jobs.ts';

/** The open campaign. There is none only until the first has been made. */
export const opened = signal<Lookup<Campaign> | undefined>(undefined);
export const keeper = signal<Keeper | undefined>(undefined);

/** Whatever uses the worker or changes the campaign waits its turn, and so sees all that came before it. */
export const inTurn = newQueue();

export const newSeed = (): string => Math.floor(Math.random() * 36 ** 8).toString(36);

/** If what was on show has gone, the user is taken to where it was. */
function present(campaign: Campaign): void {
  const [before, now] = [opened.value, new Lookup(campaign)];
  const {
    page,
    parts: [subject = ''],
  } = address.value;
  let nearest = subject;
  while (before && exists(before, nearest) && !exists(now, nearest)) {
    const gone = before.get(nearest);
    nearest = ('hex' in gone && gone.hex) || gone.parent!;
  }
  batch(() => {
    opened.value = now;
    if (nearest !== subject && (page === 'at' || page === 'edit')) goInstead('at', nearest);
  });
}

function bookmark(): void {
  campaignOfTab.value = lastCampaign.value = keeper.value!.id;
}

/** The first campaign keeps the address that the page was opened at. */
export function turnTo(next: Keeper): void {
  const lookup = new Lookup(next.campaign);
  batch(() => {
    if (opened.value) go(address.value.page === 'play' && lookup.all('game').length > 0 ? 'play' : '');
    keeper.value = next;
    opened.value = lookup;
  });
  bookmark();
}

function adopt(text: string, storedAs?: string): true {
  const campaign = JSON.parse(text) as Campaign;
  const next = new Keeper(campaign, storedAs);
  workerHolds(campaign);
  turnTo(next);
  if (storedAs === undefined) void next.save(text);
  return true;
}

const opening = async (task: () => Promise<true>): Promise<boolean> => (await telling(() => inTurn(task))) ?? false;

export function create(order: Order): Promise<boolean> {
  const label = order.kind === 'stock' ? 'Stocking the map' : `Rolling a ${order.kind}`;
  return opening(async () => {
    const adopted = adopt(await work(label, 'generate', { order, styles: styles.value }));
    const advice = order.options.theme || 'placed' in order.options ? adviceOn(order.options) : [];
    if (advice.length > 0) warn(advice.map(({ message }) => message));
    return adopted;
  });
}

export function createGame(order: GameOrder): Promise<boolean> {
  return opening(async () => adopt(await work(`Starting a ${order.kind}`, 'startGame', order)));
}

export function openCampaignFile(file: File): Promise<boolean> {
  return opening(async () => adopt(await work(`Opening ${file.name}`, 'read', file)));
}

export function openStored({ id, name }: Spine): Promise<boolean> {
  return opening(async () => {
    const newer = [...unsaved.value.keys()].find((each) => each.id === id);
    if (newer) return (turnTo(newer), true);
    try {
      return adopt(await work(`Opening ${name}`, 'restore', await readCampaign(id)), id);
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      throw new InputError(
        `${name} cannot be opened, and has been left as it is under Campaigns. ${(error as Error).message}`,
      );
    }
  });
}

/** Opens the campaign that was last in use, or else a new region. */
export async function resume(seed = newSeed()): Promise<void> {
  // A first visit need not wait for the database to be made. If it cannot be read, the first save will say so.
  const spines = lastCampaign.value === '' ? [] : await listSpines().catch(() => []);
  const wanted = [campaignOfTab.value, lastCampaign.value].map((id) => spines.find((spine) => spine.id === id));
  const last = wanted.find(Boolean) ?? spines[0];
  if (!last || !(await openStored(last))) await create({ kind: 'region', options: { seed } });
}

/** Takes in and saves what `make` has the worker do to the open campaign, if anything. */
export async function change(make: (campaign: Campaign) => Promise<Made | undefined>): Promise<Outcome | undefined> {
  const editing = keeper.value!;
  const outcome = await telling(() =>
    inTurn(async (): Promise<Outcome | undefined> => {
      const made = await make(editing.campaign);
      if (!made) return undefined;
      const { change: changed, ...told } = made;
      editing.record(changed);
      workerHolds(editing.campaign);
      if (editing === keeper.value) present(editing.campaign);
      return { ...told, campaign: editing.campaign, patch: changed.patch };
    }),
  );
  if (!outcome) return undefined;
  await editing.save();
  // It has a new id if it had to be saved as a copy.
  bookmark();
  return outcome;
}

export const edit = (wanted: Edit): Promise<Outcome | undefined> =>
  change(async (campaign) => {
    const made = await work('Making the change', 'edit', wanted, campaign);
    report(made.report);
    return made;
  });

/** Takes in whatever another tab has done to the open campaign. */
export function catchUp(): Promise<void> {
  return inTurn(async () => {
    const current = keeper.value;
    // If storage cannot be read, the next save will say so.
    if (current && !(await current.catchUp().catch(() => true)))
      warn([`${current.name} was deleted in another tab. It will be saved again if you change it here.`]);
    if (!current || current.campaign === opened.value?.campaign) return;
    present(current.campaign);
    report(['Brought up to date with another tab.']);
  });
}
