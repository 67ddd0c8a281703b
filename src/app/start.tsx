import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { openFile } from './files.ts';
import { App } from './frame/app.tsx';
import { dark } from './frame/bar.tsx';
import { unstored } from './frame/hosting.ts';
import { picking } from './map/picking.tsx';
import { address, arrive } from './navigation.ts';
import { catchUp, edit, opened } from './session.ts';
import { wouldLoseWork, writes } from './store/keeper.ts';

const root = document.getElementById('app')!;

/** A field has an undo of its own, and a slash is one of its letters. */
const isTyping = ({ target }: Event): boolean =>
  (target as Element).closest('textarea, [contenteditable], dialog, input:not([type=checkbox], [type=radio])') !== null;

function listenForKeys(): void {
  addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (key === 'Escape') picking.value?.finish([]);
    if (event.defaultPrevented || isTyping(event)) return;
    // On a tool's page, the keys would seem to undo the tool's work and would undo the campaign's.
    const undoing =
      key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey && !root.querySelector('main > .page');
    if (undoing && opened.value) void edit({ do: 'undo' });
    else if (key === '/') document.getElementById('search')!.focus();
    else return;
    event.preventDefault();
  });
}

function listenForFiles(): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.toggleAttribute('data-dropping', true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget ?? root.removeAttribute('data-dropping'));
  addEventListener('drop', () => root.removeAttribute('data-dropping'), { capture: true });
  addEventListener('drop', async (event) => {
    // A tool may have taken it already.
    const files = event.defaultPrevented ? [] : Array.from(event.dataTransfer?.files ?? []);
    if (files.length > 0) event.preventDefault();
    for (const file of files) await openFile(file);
  });
}

effect(() => void document.documentElement.toggleAttribute('data-dark', dark.value));
writes.subscribe(() => void catchUp());
address.subscribe(() => untracked(() => picking.value?.finish([])));
addEventListener('focus', () => void catchUp());
addEventListener('beforeunload', (event) => (wouldLoseWork() || unstored.size > 0) && event.preventDefault());
// A link to where the user already is changes no address, but should still bring the place into view.
addEventListener(
  'click',
  ({ target }) => (target as Element).closest('a')?.getAttribute('href') === location.hash && arrive(),
);
listenForKeys();
listenForFiles();
render(<App />, root);
