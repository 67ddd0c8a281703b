import { effect, signal } from '@preact/signals';
import { InputError } from '../../input/error.ts';
import type { Host } from '../host.ts';
import { Easel } from './easel.ts';
import type { Painting } from './painting.ts';
import { type Fitting, imageIn, type Picture } from './picture.ts';
import { boundsOf, fitted } from './tracing.ts';

/** Each is stored apart, so that a stroke does not write the picture again. */
const KEPT = { painting: 'brush painting', file: 'brush picture', fitting: 'brush fitting', order: 'brush order' };

/** What the region is to be rolled with. */
export interface Wishes {
  readonly name: string;
  readonly party: number;
  readonly level: number;
  readonly hexMiles: number;
}

/** The easel and the picture under it, kept across reloads. */
export class Studio {
  readonly easel = new Easel();
  readonly picture = signal<Picture | undefined>();
  readonly wishes = signal<Wishes>({ name: '', party: 4, level: 1, hexMiles: 6 });
  /** Why the last thing asked for was not done. */
  readonly problem = signal('');
  readonly ready = signal(false);
  readonly #host: Host;
  readonly #recalled: Promise<void>;

  constructor(host: Host) {
    this.#host = host;
    this.#recalled = this.attempt(() => this.#recall()).finally(() => {
      this.#keep(KEPT.painting, () => this.easel.settled.value);
      this.#keep(KEPT.order, () => this.wishes.value);
      this.#keep(KEPT.file, () => this.picture.value?.file);
      this.ready.value = true;
    });
  }

  async #recall(): Promise<void> {
    const keys = [KEPT.painting, KEPT.order, KEPT.file, KEPT.fitting];
    const kept = await Promise.all(keys.map((key) => this.#host.recall(key)));
    const [painting, wishes, file, fitting] = kept as [Painting?, Wishes?, File?, Fitting?];
    if (painting) this.easel.open(painting);
    if (wishes) this.wishes.value = wishes;
    if (file && fitting) this.picture.value = { ...fitting, file, image: await imageIn(file) };
  }

  /** Stores a value whenever it changes, and not before, so that merely opening a second tab overwrites nothing. */
  #keep(key: string, current: () => unknown): void {
    let stored = current();
    effect(() => {
      if (current() !== stored) void this.#host.remember(key, (stored = current()));
    });
  }

  /** Does something that may be refused, and shows the reason if it is. */
  async attempt(work: () => unknown): Promise<void> {
    this.problem.value = '';
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem.value = error.message;
    }
  }

  async trace(file: File): Promise<void> {
    await this.#recalled;
    await this.attempt(async () => {
      const image = await imageIn(file);
      this.picture.value = {
        file,
        image,
        paintOpacity: 0.5,
        box: fitted(image, boundsOf(this.easel.settled.value.frame)),
      };
      this.keepFitting();
      this.easel.take('picture');
    });
  }

  /** Call `keepFitting` when the change is over. */
  refit(change: Partial<Fitting>): void {
    this.picture.value &&= { ...this.picture.value, ...change };
  }

  keepFitting(): void {
    const { box, paintOpacity } = this.picture.value!;
    void this.#host.remember(KEPT.fitting, { box, paintOpacity });
  }

  removePicture(): void {
    this.picture.value = undefined;
    if (this.easel.tool.value === 'picture') this.easel.take('paint');
  }
}

const studios = new WeakMap<Host, Studio>();

/** There is one for as long as the app is open, so that a look at the campaign does not cost the history. */
export const studioOf = (host: Host): Studio => studios.getOrInsertComputed(host, () => new Studio(host));
