import type { Session } from '@2048/core';
import { useReview } from '@2048/react/solver';
import { useMemo, type ReactElement } from 'react';
import { asPlayed } from '../../data/as-played.js';
import { dayOfSeed } from '../../data/days.js';
import { readGame } from '../../data/links/game-links.js';
import { BadLink } from '../../game/bad-link.js';
import { startSolverWorker } from '../../game/solver/start-worker.js';
import { DailyWarning } from './daily-warning.js';
import { Viewer } from './viewer.js';

function ReviewedGame({ linked }: { linked: Session }): ReactElement {
  const session = useMemo(() => asPlayed(linked), [linked]);
  const review = useReview(session, { worker: startSolverWorker });
  return <Viewer session={session} review={review} />;
}

export default function ReviewScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readGame(detail), [detail]);
  if (!linked.ok) return <BadLink problem={linked.error.code} />;
  const day = dayOfSeed(linked.value.game.seed);
  const review = <ReviewedGame linked={linked.value} />;
  return day ? <DailyWarning day={day}>{review}</DailyWarning> : review;
}
