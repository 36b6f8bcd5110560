import type { ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import type { Playback } from './use-playback.js';

const fastestRate = 16;

interface TransportProps {
  playback: Playback;
  /** How many times the plain speed. */
  rate: number;
  onRate: (rate: number) => void;
}

export function Transport({ playback, rate, onRate }: TransportProps): ReactElement {
  const t = useText('replay');
  const { shown, playing, seek, toggle } = playback;
  const { cursor, length } = shown;

  // These stay enabled at the ends, where a disabled button would drop the focus.
  const step = (name: 'first' | 'back' | 'forward' | 'last', move: number): ReactElement => (
    <IconButton
      icon={name}
      label={t[name]}
      aria-disabled={move === cursor}
      onClick={() => seek(move)}
    />
  );

  return (
    <div className="table-row transport">
      {step('first', 0)}
      {step('back', Math.max(cursor - 1, 0))}
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? t.pause : t.play}
        className="primary"
        disabled={!length}
        onClick={toggle}
      />
      {step('forward', Math.min(cursor + 1, length))}
      {step('last', length)}
      <button
        type="button"
        className="button square"
        aria-label={`${t.speed} ${rate}×`}
        title={t.speed}
        onClick={() => onRate(rate < fastestRate ? rate * 2 : 1)}
      >
        {`${rate}×`}
      </button>
    </div>
  );
}
