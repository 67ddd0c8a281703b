import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { Host } from '../host.ts';

/** What each part of the inspector is given. */
export interface Subject {
  readonly host: Host;
  readonly lookup: Lookup<Campaign>;
  /** An entity's id or a hex's number. */
  readonly id: string;
  /** Shows something else in the same panel. */
  readonly open: (id: string) => void;
}

/** The submit handler of a form that makes an edit. */
export function submitting(act: (values: FormData) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    void act(new FormData(event.currentTarget as HTMLFormElement));
  };
}
