import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import { download } from '../files.ts';
import { spreadAt, titleOf } from '../key/spread.ts';
import { address } from '../navigation.ts';
import type { Parcel } from '../work/parcel.ts';
import { Dialog } from './dialog.tsx';

const PARCELS = [
  ['campaign', 'The campaign', 'campaign.json, to keep safe, or to open here or on the command line'],
  ['book', 'The book', 'a web page with every map and key, to read or print'],
  ['maps', 'The maps', 'SVG pictures, in the styles now on show'],
] as const;

export function DownloadDialog({ lookup, onClose }: { lookup: Lookup; onClose: () => void }): ComponentChildren {
  const [what, setWhat] = useState<Parcel['what']>('campaign');
  const site = spreadAt(lookup, address.value).floor?.parent;
  const send = (form: FormData): void =>
    void download({ what, players: form.has('players'), only: form.has('only') ? site : undefined });
  return (
    <Dialog title="Download" verb="Download" onSubmit={send} onClose={onClose}>
      {PARCELS.map(([value, name, about]) => (
        <label class="option">
          <input type="radio" name="what" checked={what === value} onChange={() => setWhat(value)} />
          <span>
            <b>{name}</b>: {about}
          </span>
        </label>
      ))}
      <fieldset disabled={what === 'campaign'}>
        <label class="option">
          <input type="checkbox" name="players" /> For the players, with no secrets
        </label>
        {site !== undefined && site !== lookup.campaign.root && (
          <label class="option">
            <input type="checkbox" name="only" /> Only {titleOf(lookup, site)}
          </label>
        )}
      </fieldset>
    </Dialog>
  );
}
