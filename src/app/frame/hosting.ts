import { computed } from '@preact/signals';
import type { Host } from '../host.ts';
import { pickHexes } from '../map/picking.tsx';
import { go } from '../navigation.ts';
import { warn } from '../notices.ts';
import { create, edit, opened } from '../session.ts';
import { causeOf, keep, kept } from '../store/shelf.ts';

/** Work that could not be stored, which at least lasts until the page is closed. */
export const unstored = new Map<string, unknown>();

/** Tabs share each tool's stored work, so one that has read it is told when another writes over it. */
const drafts = new BroadcastChannel('marchwarden drafts');
const recalled = new Set<unknown>();
drafts.addEventListener('message', ({ data: key }) => {
  if (!recalled.delete(key)) return;
  warn(['Another tab has changed its work in a tool that is open here too. Whichever tab changes it last is kept.'], {
    label: 'Load the other tab’s work',
    run: () => location.reload(),
  });
});

export const host: Host = {
  // Tools are shown only while a campaign is open.
  lookup: computed(() => opened.value!),
  edit,
  create,
  show: (idOrHex) => go('at', idOrHex),
  pickHexes,
  async remember(key, value) {
    try {
      await keep(key, value);
      unstored.delete(key);
      recalled.add(key);
      drafts.postMessage(key);
    } catch (error) {
      unstored.set(key, value);
      warn([`Your work in this tool will not outlast the page, because ${causeOf(error)}.`]);
    }
  },
  // Where storage cannot be read, nothing was ever stored in it.
  async recall(key) {
    recalled.add(key);
    return unstored.has(key) ? unstored.get(key) : kept(key).catch(() => undefined);
  },
};
