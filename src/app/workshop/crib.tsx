import type { JSX } from 'preact';
import { Fold } from './controls.tsx';

const FORMS = [
  ['{2d6+1}', 'a roll'],
  ['{red|green}', 'one of a list'],
  ['{3?often|1?seldom}', 'a weighted list'],
  ['Roll on "Loads"', 'a result from another table, yours or built in'],
  ['Roll 1d4 times on "Loads"', 'several of them'],
  ['Roll twice', 'this table again'],
  ['a(n) {owl|heron}', 'the right article'],
  ['{d4} wolf(s)', 'the right plural'],
  ['{% n = {d4} %} {{n}}', 'a variable, set and then printed'],
  ['{% if n > 2 %} … {% end %}', 'a condition'],
];

export function Crib(): JSX.Element {
  return (
    <Fold summary="What a cell may say">
      <table class="crib">
        <tbody>
          {FORMS.map(([written, meaning]) => (
            <tr>
              <th scope="row">{written}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}
