let script: string | undefined;

/** Starts a worker on the page's own script, so that the file holds the library and its tables only once. main.ts goes by the name. */
export function startWorker(name: 'campaign' | 'workshop'): Worker {
  script ??= URL.createObjectURL(new Blob(['"use strict";', document.scripts[0]!.text], { type: 'text/javascript' }));
  return new Worker(script, { name });
}
