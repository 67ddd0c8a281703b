import { signal } from '@preact/signals';
import { nameOf } from '../../book/voice.ts';
import type { Campaign } from '../../campaign/model.ts';
import { counted } from '../../text/english.ts';
import { warn } from '../notices.ts';
import { newQueue } from '../queue.ts';
import { type Change, withChanges } from './changes.ts';
import { addCampaign, addChanges, causeOf, changesSince, type Spine } from './shelf.ts';

/** Every campaign whose last save failed, with the cause. One stays here after another is opened. */
export const unsaved = signal<ReadonlyMap<Keeper, string>>(new Map());

/** Counts the writes of this tab and the others, for whatever must follow them. */
export const writes = signal(0);

const tabs = new BroadcastChannel('marchwarden');
tabs.addEventListener('message', () => writes.value++);

export function announceWrite(): void {
  writes.value++;
  tabs.postMessage('written');
}

const inTurn = newQueue();
let savesUnderWay = 0;

export const wouldLoseWork = (): boolean => savesUnderWay > 0 || unsaved.peek().size > 0;

/** Holds one campaign, and keeps it and its stored form in step. */
export class Keeper {
  id: string;
  campaign: Campaign;
  /** The revision in storage, if it is there at all. */
  #stored: number | undefined;
  #waiting: Change[] = [];
  #copy = false;

  constructor(campaign: Campaign, storedAs?: string) {
    this.id = storedAs ?? crypto.randomUUID();
    this.campaign = campaign;
    this.#stored = storedAs === undefined ? undefined : campaign.revision;
  }

  get name(): string {
    return nameOf(this.campaign.entities[this.campaign.root]!);
  }

  record(change: Change): void {
    // An edit that changed nothing has the revision of the one before it, and would be stored over that.
    if (change.revision === this.campaign.revision) return;
    this.campaign = withChanges(this.campaign, [change]);
    this.#waiting.push(change);
  }

  /** Never fails: a failure goes into `unsaved`. `text` saves writing out again a campaign that has just been read. */
  async save(text?: string): Promise<void> {
    savesUnderWay++;
    try {
      await inTurn(() => this.#write(text));
      this.abandon();
      announceWrite();
    } catch (error) {
      unsaved.value = new Map(unsaved.value).set(this, causeOf(error));
    } finally {
      savesUnderWay--;
    }
  }

  /** Stops warning that it is not saved. */
  abandon(): void {
    if (unsaved.value.has(this)) unsaved.value = new Map([...unsaved.value].filter(([keeper]) => keeper !== this));
  }

  /** Takes in what other tabs have saved, unless this one has changes of its own. False if they deleted it. */
  catchUp(): Promise<boolean> {
    return inTurn(async () => {
      if (this.#stored === undefined || this.#waiting.length > 0) return true;
      const changes = await changesSince(this.id, this.#stored);
      if (changes?.length) this.campaign = withChanges(this.campaign, changes);
      this.#stored = changes && this.campaign.revision;
      return changes !== undefined;
    });
  }

  async #write(text: string | undefined): Promise<void> {
    const [campaign, changes] = [this.campaign, [...this.#waiting]];
    if (this.#stored === campaign.revision) return;
    if (this.#stored !== undefined && !(await addChanges(this.#spine(campaign), this.#stored, changes))) {
      [this.id, this.#stored, this.#copy] = [crypto.randomUUID(), undefined, true];
      warn([
        `Another tab changed or deleted ${this.name} first, so this tab has gone on with a copy.`,
        'Neither tab’s changes are lost. Look under Campaigns.',
      ]);
    }
    if (this.#stored === undefined) {
      const whole = text !== undefined && changes.length === 0 ? text : JSON.stringify(campaign);
      await addCampaign({ ...this.#spine(campaign), copy: this.#copy }, whole);
    }
    this.#stored = campaign.revision;
    this.#waiting.splice(0, changes.length);
  }

  #spine({ entities, root, settings, seed, revision, history }: Campaign): Spine {
    const about = [
      `${entities[root]!.kind} for level ${settings.level}`,
      `seed ${seed}`,
      ...(history.length > 0 ? [counted(history.length, 'edit')] : []),
    ];
    return { id: this.id, name: this.name, about: about.join(' · '), revision, savedAt: Date.now() };
  }
}
