import type { ComponentChildren } from 'preact';
import type { Tally } from '../../play/moves.ts';

export const Tallies = ({ tallies }: { tallies: readonly Tally[] }): ComponentChildren => (
  <dl class="tallies">
    {tallies.map(({ label, value }) => (
      <div>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
