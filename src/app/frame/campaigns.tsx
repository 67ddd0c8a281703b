import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../input/error.ts';
import { hrefOf } from '../address.ts';
import { go } from '../navigation.ts';
import { report, telling } from '../notices.ts';
import { keeper, openStored, resume } from '../session.ts';
import { announceWrite, unsaved, writes } from '../store/keeper.ts';
import { addCampaign, causeOf, deleteCampaign, listSpines, readCampaign, type Spine } from '../store/shelf.ts';
import { Dialog } from './dialog.tsx';

function shelve(deed: string, { name }: Spine, task: () => Promise<void>): Promise<void> {
  return telling(async () => {
    await task().catch((error: unknown) => {
      throw new InputError(`${name} could not be ${deed}, because ${causeOf(error)}.`);
    });
    announceWrite();
    report([`${name} has been ${deed}.`]);
  });
}

function duplicate(spine: Spine): Promise<void> {
  return shelve('duplicated', spine, async () => {
    const { text, changes } = await readCampaign(spine.id);
    const revision = changes.at(-1)?.revision ?? spine.revision;
    await addCampaign({ ...spine, id: crypto.randomUUID(), revision, savedAt: Date.now(), copy: true }, text, changes);
  });
}

function remove(spine: Spine): Promise<void> {
  return shelve('deleted', spine, async () => {
    await deleteCampaign(spine.id);
    for (const each of unsaved.value.keys()) {
      // There may now be room for what could not be saved.
      if (each.id === spine.id) each.abandon();
      else await each.save();
    }
    if (keeper.value?.id !== spine.id) return;
    await resume();
    go('campaigns');
  });
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Campaigns(): ComponentChildren {
  const [spines, setSpines] = useState<readonly Spine[]>([]);
  const [problem, setProblem] = useState('');
  const [doomed, setDoomed] = useState<Spine>();
  useEffect(() => {
    listSpines().then(setSpines, (error: unknown) => setProblem(`None can be listed, because ${causeOf(error)}.`));
  }, [writes.value]);
  const rows = spines.map((spine) => {
    const name = spine.copy ? `${spine.name} (copy)` : spine.name;
    const open = spine.id === keeper.value?.id;
    return (
      <li key={spine.id} aria-current={open}>
        <div>
          <h2>{name}</h2>
          <small>
            {spine.about} · saved {WHEN.format(spine.savedAt)}
          </small>
        </div>
        {open ? (
          <a href={hrefOf('')}>Open now</a>
        ) : (
          <button aria-label={`Open ${name}`} onClick={() => openStored(spine)}>
            Open
          </button>
        )}
        <button aria-label={`Duplicate ${name}`} onClick={() => duplicate(spine)}>
          Duplicate
        </button>
        <button aria-label={`Delete ${name}`} onClick={() => setDoomed(spine)}>
          Delete
        </button>
      </li>
    );
  });
  return (
    <div class="campaigns">
      <h1>Campaigns</h1>
      <p>
        Each is saved in this browser at every change. Clearing the browser’s data clears them too, so download any that
        matter.
      </p>
      {problem && <p role="alert">{problem}</p>}
      <ul>{rows}</ul>
      {doomed && (
        <Dialog
          title={`Delete ${doomed.name}?`}
          verb="Delete"
          onSubmit={() => void remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{doomed.about}. This cannot be undone.</p>
        </Dialog>
      )}
    </div>
  );
}
