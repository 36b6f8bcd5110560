import { useMemo, type ReactElement } from 'react';
import { readGame } from '../../data/links/game-links.js';
import { BadLink } from '../../game/bad-link.js';
import { Viewer } from './viewer.js';

export default function ReplayScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readGame(detail), [detail]);
  return linked.ok ? <Viewer session={linked.value} /> : <BadLink problem={linked.error.code} />;
}
