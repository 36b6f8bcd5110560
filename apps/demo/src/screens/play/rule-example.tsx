import type { Rules } from '@2048/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import './rule-example.css';

const line = [2, 2, 4, 8];
const showings = 2;
const restMs = 1500;
const slideMs = 250;
const linkMs = 350;

/** One line on the rule, and the line 2 2 4 8 moved left under it, one merge at a time. */
export function RuleExample({ merge }: { merge: Rules['merge'] }): ReactElement {
  const t = useText('play');
  const [frame, setFrame] = useState(0);
  // Each link takes two frames, a slide and then its merge, so that no false line is ever seen.
  const lastStep = merge === 'chain' ? 6 : 2;
  const step = frame % (lastStep + 1);
  const slid = Math.ceil(step / 2);
  const merged = Math.floor(step / 2);

  // It rests after a few showings, so that nothing keeps moving beside the board.
  useEffect(() => {
    if (frame >= showings * (lastStep + 1)) return undefined;
    const movingMs = step % 2 ? slideMs : linkMs;
    const timer = setTimeout(() => setFrame(frame + 1), step % lastStep ? movingMs : restMs);
    return () => clearTimeout(timer);
  }, [frame, step, lastStep]);

  return (
    <>
      <button
        type="button"
        className="rule-example"
        aria-label={t.again}
        onClick={() => setFrame(step ? 0 : 1)}
      >
        {line.map((value, index) => (
          <span
            key={index}
            hidden={index < merged}
            data-shows={merged && index === merged ? value * 2 : value}
            style={{ translate: `${Math.max(0, index - slid) * 112}%` }}
            data-sliding={step % 2 === 1 || undefined}
          />
        ))}
      </button>
      <p>{t[`${merge}Rule`]}</p>
    </>
  );
}
