import type { JSX } from 'preact';
import type { Bar } from './bars.ts';
import { Fold, usePaged } from './controls.tsx';

/** A longer fraction would crowd out the bar, so it is folded away. */
const LONGEST_FRACTION = 19;

export function Chart({ bars, heading }: { readonly bars: readonly Bar[]; readonly heading: string }): JSX.Element {
  const [shown, more] = usePaged(bars, 120);
  const likeliest = bars.reduce((most, { probability }) => Math.max(most, probability), 0) || 1;
  const terse = shown.every(({ label }) => label.length < 9);
  return (
    <>
      <table class={terse ? 'odds terse' : 'odds'}>
        <thead>
          <tr>
            <th>{heading}</th>
            <th>Chance</th>
            <th>Exactly</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ label, probability, percent, fraction }) => (
            <tr>
              <th scope="row">{label || <em>nothing</em>}</th>
              <td>
                <div class="gauge">
                  <span>{percent}</span>
                  <i style={{ '--share': probability / likeliest }} />
                </div>
              </td>
              <td>{fraction.length > LONGEST_FRACTION ? <Fold summary="Fraction">{fraction}</Fold> : fraction}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
