import type { JSX } from 'preact';
import type { Bar } from './bars.ts';
import './chart.css';
import { Fold, usePaged } from './controls.tsx';

/** A longer fraction would crowd out the bar, so it is folded away. */
const LONGEST_FRACTION = 19;

/** The curve is drawn with at most this many steps. */
const MOST_STEPS = 500;

/** The shape of more totals than can be seen at once, lowest first. */
export function Curve({ bars }: { readonly bars: readonly Bar[] }): JSX.Element {
  const stride = Math.ceil(bars.length / MOST_STEPS);
  const steps = bars.filter((_, i) => i % stride === 0).map(({ probability }) => probability);
  const likeliest = Math.max(...steps);
  const outline = steps.map((step, i) => `V${(1 - step / likeliest).toFixed(3)}H${i + 1}`).join('');
  return (
    <div class="curve" aria-hidden="true">
      {bars[0]!.label}
      <svg viewBox={`0 0 ${steps.length} 1`} preserveAspectRatio="none">
        <path d={`M0 1${outline}V1z`} />
      </svg>
      {bars.at(-1)!.label}
    </div>
  );
}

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
