/** From app.html: the address of the page's own script, and a worker that has already begun to load it. */
declare const boot: { readonly src: string; worker?: Worker | undefined };

/** Starts a worker on the page's own script, so that the file holds the library and its tables only once. main.ts goes by the name. */
export function startWorker(name: 'campaign' | 'workshop'): Worker {
  const early = name === 'campaign' ? boot.worker : undefined;
  if (early) boot.worker = undefined;
  return early ?? new Worker(boot.src, { name });
}
