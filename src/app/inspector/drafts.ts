import { signal } from '@preact/signals';

/** What the referee has typed for a fact, until it has been saved. */
export class Draft {
  readonly text = signal<string | undefined>();
  readonly refused = signal(false);
  #sent: string | undefined;

  type(text: string): void {
    this.text.value = text;
    this.refused.value = false;
  }

  drop(): void {
    this.text.value = undefined;
    this.refused.value = false;
  }

  /** `set` says whether it took the text. Enter and then a blur make one edit, and one refusal at most. */
  async save(saved: string, set: (text: string) => Promise<boolean>): Promise<void> {
    const text = this.text.value;
    if (text === undefined || text === this.#sent || this.refused.value) return;
    if (text === saved && this.#sent === undefined) return this.drop();
    this.#sent = text;
    const taken = await set(text).finally(() => {
      if (this.#sent === text) this.#sent = undefined;
    });
    // The referee may have typed on meanwhile.
    if (this.text.value !== text) return;
    if (taken) this.drop();
    else this.refused.value = true;
  }
}

const drafts = new Map<string, Draft>();

/** Drafts outlast the panel, so that what was refused is still there after a look at something else. */
export const draftFor = (...key: string[]): Draft => drafts.getOrInsertComputed(key.join('\n'), () => new Draft());
