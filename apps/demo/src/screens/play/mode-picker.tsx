import { useState, type ReactElement } from 'react';
import { merges, sizes, targets, type Mode } from '../../data/modes.js';
import { Choice } from '../../ui/choice.js';
import { Dialog } from '../../ui/dialog.js';
import { useText } from '../../ui/language.js';

interface ModePickerProps {
  mode: Mode;
  onChange: (mode: Mode) => void;
}

export function ModePicker({ mode, onChange }: ModePickerProps): ReactElement {
  const t = useText('play');
  const [open, setOpen] = useState(false);
  const shown = `${mode.size}×${mode.size}`;
  return (
    <>
      <Choice
        label={t.merge}
        options={merges}
        value={mode.merge}
        nameOf={(merge) => t[merge]}
        onChange={(merge) => onChange({ merge, size: mode.size })}
      />
      <button
        type="button"
        className="button"
        aria-label={`${t.size} ${shown}`}
        aria-haspopup="dialog"
        title={t.size}
        onClick={() => setOpen(true)}
      >
        {shown}
      </button>
      {open && (
        <Dialog title={t.size} onClose={() => setOpen(false)}>
          <div className="sizes">
            {sizes.map((size) => (
              <button
                key={size}
                type="button"
                className={size === mode.size ? 'button primary' : 'button'}
                aria-pressed={size === mode.size}
                onClick={() => {
                  setOpen(false);
                  onChange({ merge: mode.merge, size });
                }}
              >
                <span>{`${size}×${size} `}</span>
                <small>{`${t.target} ${targets[size]}`}</small>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
