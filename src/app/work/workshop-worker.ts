import { startWorker } from './twin.ts';

/** Stands in for vite's inline worker, which would be a second copy of the library. See vite.config.ts. */
export default function WorkshopWorker(): Worker {
  return startWorker('workshop');
}
