import type { ReactElement } from 'react';
import { merges } from '../../data/modes.js';
import { LabelledChoice } from '../../ui/choice.js';
import { useText } from '../../ui/language.js';
import { shortName, tiles } from './palette.js';
import { levelOf, type OwnRules, type Position } from './position.js';

/** Nothing, or 0, turns a rule off. What is no whole number gives NaN, which every rule refuses. */
function readCount(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/[\s,]/g, '');
  return /^\d{0,15}$/.test(digits) ? Number(digits) || undefined : NaN;
}

interface CountFieldProps {
  label: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}

function CountField({ label, value, onChange }: CountFieldProps): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode="numeric"
        autoComplete="off"
        placeholder={useText('maker').none}
        value={value ?? ''}
        onChange={({ target }) => onChange(readCount(target.value))}
      />
    </label>
  );
}

interface RuleFieldsProps {
  position: Position;
  onEdit: (change: Partial<Position>) => void;
}

/** The merge rule, the goal and the move limit. */
export function RuleFields({ position, onEdit }: RuleFieldsProps): ReactElement {
  const t = useText('maker');
  const words = useText('play');
  const { merge, rules } = position;
  const { target } = levelOf(position).rules;
  // A pasted level may have a goal that the list lacks.
  const goals = [...new Set([...tiles.slice(1), target ?? 4])].sort((one, other) => one - other);
  const set = (change: OwnRules): void => onEdit({ rules: { ...rules, ...change } });

  return (
    <div className="setup-rules">
      <LabelledChoice
        label={t.rule}
        options={merges}
        value={merge}
        nameOf={(option) => words[option]}
        onChange={(option) => onEdit({ merge: option })}
      />
      <label className="field">
        <span>{t.target}</span>
        <select
          value={target ?? ''}
          onChange={(event) => set({ target: Number(event.target.value) || null })}
        >
          <option value="">{t.none}</option>
          {goals.map((tile) => (
            <option key={tile} value={tile}>
              {shortName(tile)}
            </option>
          ))}
        </select>
      </label>
      <CountField
        label={t.targetScore}
        value={rules.targetScore}
        onChange={(targetScore) => set({ targetScore })}
      />
      <CountField
        label={t.moveLimit}
        value={rules.moveLimit}
        onChange={(moveLimit) => set({ moveLimit })}
      />
    </div>
  );
}
