import type { Rules } from '@2048/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import './rule-example.css';

const line = [2, 2, 4, 8];
const showings = 2;

/** One line on the rule, and the line 2 2 4 8 moved left under it, one merge at a time. */
export function RuleExample({ merge }: { merge: Rules['merge'] }): ReactElement {
  const t = useText('play');
  const [frame, setFrame] = useState(0);
  const merges = merge === 'chain' ? 3 : 1;
  const merged = frame % (merges + 1);
  // It rests after a few showings, so that nothing keeps moving beside the board.
  useEffect(() => {
    if (frame >= showings * (merges + 1)) return undefined;
    const timer = setTimeout(() => setFrame(frame + 1), merged % merges ? 600 : 1500);
    return () => clearTimeout(timer);
  }, [frame, merged, merges]);

  return (
    <>
      <button
        type="button"
        className="rule-example"
        aria-label={t.again}
        onClick={() => setFrame(merged ? 0 : 1)}
      >
        {line.map((value, index) => (
          <span
            key={index}
            data-shows={merged && index === merged ? value * 2 : value}
            style={{ translate: `${Math.max(0, index - merged) * 112}%` }}
          />
        ))}
      </button>
      <p>{t[`${merge}Rule`]}</p>
    </>
  );
}
