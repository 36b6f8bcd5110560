import { legalMoves } from '@2048/core';
import type { Game } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { sharesHelp, type GameSource } from '../../data/counting.js';
import { useWasHelped } from '../../data/helped.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { HelpDialog } from './help-dialog.js';
import { SpeedChoice } from './speed-choice.js';
import type { SiteSolver } from './use-site-solver.js';

interface SolverButtonsProps {
  source: GameSource;
  game: Game;
  solver: SiteSolver;
}

/** Hint and Autoplay. Before a game first gets help, they say what that costs. */
export function SolverButtons({ source, game, solver }: SolverButtonsProps): ReactElement {
  const t = useText('play');
  const words = useText('solver');
  const [asking, ask] = useState<'hint' | 'autoplay'>();
  const wasHelped = useWasHelped(game.state.seed);
  const stuck = legalMoves(game.state).length === 0;
  const isShared = sharesHelp(source, game.session);
  // A friend's marked game may share its seed with an unmarked one of the visitor's.
  const hasCost = !game.session.assisted || (isShared && !wasHelped);

  function start(help: 'hint' | 'autoplay'): void {
    ask(undefined);
    if (help === 'hint') solver.requestHint();
    else solver.startAutoplay();
  }

  function toggleAutoplay(): void {
    if (solver.autoplaying) solver.stopAutoplay();
    else if (hasCost || !solver.hasTheBoard) ask('autoplay');
    else start('autoplay');
  }

  return (
    <>
      <IconButton
        icon="hint"
        label={t.hint}
        aria-busy={solver.thinking}
        disabled={stuck || solver.autoplaying}
        onClick={() => (hasCost ? ask('hint') : start('hint'))}
      />
      <IconButton
        icon={solver.autoplaying ? 'pause' : 'play'}
        label={solver.autoplaying ? t.stop : t.autoplay}
        className={solver.autoplaying ? 'primary' : ''}
        disabled={stuck}
        onClick={toggleAutoplay}
      />
      {asking && (
        <HelpDialog
          title={t[asking]}
          acceptLabel={words.accept[asking]}
          onAccept={() => start(asking)}
          onDecline={() => ask(undefined)}
        >
          {hasCost && <p>{isShared ? words.sharedCost : words.cost}</p>}
          {asking === 'autoplay' && <SpeedChoice labelled />}
        </HelpDialog>
      )}
    </>
  );
}
