import type { Rules } from '@2048/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../settings/language.js';
import './rule-example.css';
import { playText } from './text.js';

const line = [2, 2, 4, 8];

/** One line on the rule, and the line 2 2 4 8 moved left under it, one merge at a time. */
export function RuleExample({ merge }: { merge: Rules['merge'] }): ReactElement {
  const t = useText(playText);
  const [merged, setMerged] = useState(0);
  const merges = merge === 'chain' ? 3 : 1;
  // It stops at the result, so that nothing keeps moving beside the board.
  useEffect(() => {
    if (merged >= merges) return undefined;
    const timer = setTimeout(() => setMerged(merged + 1), merged ? 600 : 1500);
    return () => clearTimeout(timer);
  }, [merged, merges]);

  return (
    <>
      <button
        type="button"
        className="rule-example"
        aria-label={t.again}
        onClick={() => setMerged(0)}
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
