import type { ReactElement } from 'react';

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  nameOf: (option: T) => string;
  onChange: (option: T) => void;
}

/** One of a few. These are buttons, because radios or a select would keep the game's arrow keys. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): ReactElement {
  const { label, options, value, nameOf, onChange } = props;
  return (
    <div className="choice" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}

/** A choice with its label shown above it. */
export function LabelledChoice<T extends string | number>(props: ChoiceProps<T>): ReactElement {
  return (
    <div className="field">
      <span aria-hidden>{props.label}</span>
      <Choice {...props} />
    </div>
  );
}
