import { computed, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { capitalised } from '../../text/english.ts';
import { hrefOf, type Tool, TOOLS } from '../address.ts';
import { openFile, usualOptions } from '../files.ts';
import { address } from '../navigation.ts';
import { create, edit, opened } from '../session.ts';
import { chosenDark } from '../store/preferences.ts';
import './bar.css';
import { DownloadDialog } from './download-dialog.tsx';
import { KINDS, NewDialog } from './new-dialog.tsx';
import { SearchBox } from './search-box.tsx';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemDark = signal(system.matches);
system.addEventListener('change', () => (systemDark.value = system.matches));

export const dark = computed(() => chosenDark.value ?? systemDark.value);

/** A choice that agrees with the system is no choice, so that the app follows the system again. */
function toggleDark(): void {
  chosenDark.value = dark.value === systemDark.value ? !dark.value : null;
}

export function Bar(): ComponentChildren {
  const [dialog, setDialog] = useState<'new' | 'download'>();
  const [unfolded, setUnfolded] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const lookup = opened.value;
  const lastEdit = lookup?.campaign.history.at(-1)?.label;
  const close = (): void => setDialog(undefined);
  const link = (page: Tool | 'campaigns' | 'play', text: string, title?: string): ComponentChildren => (
    <a href={hrefOf(page)} title={title} aria-current={address.value.page === page ? 'page' : undefined}>
      {text}
    </a>
  );
  const picked = (): void => {
    for (const file of picker.current!.files!) void openFile(file);
    picker.current!.value = '';
  };
  return (
    <>
      <header class="bar">
        <a class="brand" href={hrefOf('')} title="Back to the map and key">
          Marchwarden
        </a>
        <button class="unfold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          Menu
        </button>
        <nav class={unfolded ? 'menu unfolded' : 'menu'} aria-label="Main" onClick={() => setUnfolded(false)}>
          <div>
            <i aria-hidden="true">New</i>
            {KINDS.map((kind) => (
              <button aria-label={`New ${kind}`} onClick={() => create({ kind, options: usualOptions() })}>
                {capitalised(kind)}
              </button>
            ))}
            <button onClick={() => setDialog('new')}>Options…</button>
          </div>
          <div>{link('play', 'Play')}</div>
          <div>{(Object.keys(TOOLS) as Tool[]).map((tool) => link(tool, capitalised(tool), TOOLS[tool]))}</div>
          <div>
            {link('campaigns', 'Campaigns')}
            <button onClick={() => picker.current!.click()}>Open…</button>
            <button disabled={!lookup} onClick={() => setDialog('download')}>
              Download…
            </button>
            <button aria-label={dark.value ? 'Light mode' : 'Dark mode'} onClick={toggleDark}>
              {dark.value ? 'Light' : 'Dark'}
            </button>
          </div>
        </nav>
        <button
          class="undo"
          disabled={!lastEdit}
          title={lastEdit && `Undo: ${lastEdit}`}
          onClick={() => edit({ do: 'undo' })}
        >
          Undo{lastEdit && <span>: {lastEdit}</span>}
        </button>
        <SearchBox />
        <input id="file" ref={picker} type="file" hidden onChange={picked} />
      </header>
      {dialog === 'new' && <NewDialog onClose={close} />}
      {dialog === 'download' && <DownloadDialog lookup={lookup!} onClose={close} />}
    </>
  );
}
