import type { ReactElement, ReactNode } from 'react';
import type { Messages } from '../messages/english.js';
import { useRoot } from './context.js';

interface CounterProps {
  readonly part: string;
  readonly label: keyof Messages;
  readonly value: number;
  /** The value as it is shown, if not as a score. */
  readonly text?: string;
  readonly children?: ReactNode;
}

/** A number under its label. */
export function Counter({ part, label, value, text, children }: CounterProps): ReactElement {
  const { say, number } = useRoot('Counter').wording;
  return (
    <div className="g2048-counter">
      {/* In an element of its own, which a browser's page translation cannot make React lose. */}
      <span>{`${say(label)} `}</span>
      <div className="g2048-count" data-part={part} data-value={value}>
        {text ?? number(value)}
      </div>
      {children}
    </div>
  );
}
