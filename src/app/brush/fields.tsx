import type { VNode } from 'preact';
import { capitalised } from '../../text/english.ts';

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly T[];
  readonly nameOf?: (choice: T) => string;
  readonly onChoose: (choice: T) => void;
}

export function Choice<T extends string>({
  label,
  value,
  choices,
  nameOf = capitalised,
  onChoose,
}: ChoiceProps<T>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value as T)}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AmountProps {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most?: number;
  readonly step?: number | 'any';
  /** Hears only of numbers that are in range. The browser says what is wrong with any other. */
  readonly onSet: (value: number) => void;
}

export function Amount({ label, value, least = 1, most, step = 1, onSet }: AmountProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={least}
        max={most}
        step={step}
        value={value}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onSet(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
