import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Change } from './changes.ts';

/** What the list of campaigns shows. */
export interface Spine {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly revision: number;
  readonly savedAt: number;
  /** It began as a copy of another. */
  readonly copy?: boolean;
}

/** A campaign is stored whole once, and after that as the entities that each edit changed. */
interface Schema extends DBSchema {
  spines: { key: string; value: Spine };
  originals: { key: string; value: string };
  changes: { key: [id: string, revision: number]; value: Change };
  /** Tools' unfinished work, and the user's preferences. */
  kept: { key: string; value: unknown };
}

const STORES = ['spines', 'originals', 'changes', 'kept'] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: IDBPDatabase<Schema> | undefined;

/** A failure is not remembered, so that trying again can succeed. */
async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection?.close();
    connection = undefined;
  };
  return (connection ??= await openDB<Schema>('marchwarden', 1, {
    upgrade: (fresh) => STORES.forEach((store) => fresh.createObjectStore(store)),
    blocking: forget,
    terminated: forget,
  }));
}

/** All of the writing is done, or none. */
async function writing<T>(write: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const written = write(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([written, transaction.done]))[0];
}

const after = (id: string, revision = -1): IDBKeyRange => IDBKeyRange.bound([id, revision], [id, Infinity], true);

/** The latest first. */
export async function listSpines(): Promise<Spine[]> {
  return (await (await database()).getAll('spines')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readCampaign(id: string): Promise<{ text: string; changes: Change[] }> {
  const transaction = (await database()).transaction(STORES);
  const [text = '', changes] = await Promise.all([
    transaction.objectStore('originals').get(id),
    transaction.objectStore('changes').getAll(after(id)),
  ]);
  return { text, changes };
}

/** Nothing if the campaign has been deleted. */
export async function changesSince(id: string, revision: number): Promise<Change[] | undefined> {
  const transaction = (await database()).transaction(STORES);
  const spine = await transaction.objectStore('spines').get(id);
  return spine && transaction.objectStore('changes').getAll(after(id, revision));
}

async function putChanges(transaction: Transaction, spine: Spine, changes: readonly Change[]): Promise<void> {
  for (const change of changes) await transaction.objectStore('changes').put(change, [spine.id, change.revision]);
  await transaction.objectStore('spines').put(spine, spine.id);
}

export function addCampaign(spine: Spine, text: string, changes: readonly Change[] = []): Promise<void> {
  return writing(async (transaction) => {
    await transaction.objectStore('originals').add(text, spine.id);
    await putChanges(transaction, spine, changes);
  });
}

/** Writes nothing, and says so, unless the stored campaign is still at the revision that the changes were made to. */
export function addChanges(spine: Spine, revision: number, changes: readonly Change[]): Promise<boolean> {
  return writing(async (transaction) => {
    const stored = await transaction.objectStore('spines').get(spine.id);
    if (stored?.revision !== revision) return false;
    await putChanges(transaction, { ...stored, ...spine }, changes);
    return true;
  });
}

export function deleteCampaign(id: string): Promise<void> {
  return writing(async (transaction) => {
    await transaction.objectStore('spines').delete(id);
    await transaction.objectStore('originals').delete(id);
    await transaction.objectStore('changes').delete(after(id));
  });
}

export async function keep(key: string, value: unknown): Promise<void> {
  await writing(async (transaction) => transaction.objectStore('kept').put(value, key));
}

export async function kept(key: string): Promise<unknown> {
  return (await database()).get('kept', key);
}

/** Why storage failed, to follow "because". */
export function causeOf(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'QuotaExceededError'
    ? 'the browser’s storage is full'
    : `the browser’s storage is not working (${message.replace(/\.$/, '')})`;
}
