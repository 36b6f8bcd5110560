import { legalMoves } from '@2048/core';
import type { Game } from '@2048/react';
import type { Solver } from '@2048/react/solver';
import { useState, type ReactElement } from 'react';
import { counts, type GameSource } from '../../data/counting.js';
import { Dialog } from '../../ui/dialog.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { sharesHelp } from '../use-site-game.js';
import { SpeedChoice } from './speed-choice.js';

interface SolverButtonsProps {
  source: GameSource;
  game: Game;
  solver: Solver;
}

/** Hint and Autoplay. Before a game first gets help, they say what that costs. */
export function SolverButtons({ source, game, solver }: SolverButtonsProps): ReactElement {
  const t = useText('play');
  const words = useText('solver');
  const [asking, ask] = useState<'hint' | 'autoplay'>();
  const [knowsSpeed, setKnowsSpeed] = useState(false);
  const stuck = legalMoves(game.state).length === 0;
  const stillCounts = counts(game.session);

  function start(help: 'hint' | 'autoplay'): void {
    ask(undefined);
    if (help === 'hint') return solver.requestHint();
    setKnowsSpeed(true);
    solver.startAutoplay();
  }

  function toggleAutoplay(): void {
    if (solver.autoplaying) solver.stopAutoplay();
    else if (stillCounts || !knowsSpeed) ask('autoplay');
    else start('autoplay');
  }

  return (
    <>
      <IconButton
        icon="hint"
        label={t.hint}
        aria-busy={solver.thinking}
        disabled={stuck || solver.autoplaying}
        onClick={() => (stillCounts ? ask('hint') : start('hint'))}
      />
      <IconButton
        icon={solver.autoplaying ? 'pause' : 'play'}
        label={solver.autoplaying ? t.stop : t.autoplay}
        className={solver.autoplaying ? 'primary' : ''}
        disabled={stuck}
        onClick={toggleAutoplay}
      />
      {asking && (
        <Dialog title={t[asking]} onClose={() => ask(undefined)}>
          {stillCounts && <p>{sharesHelp(source, game.session) ? words.sharedCost : words.cost}</p>}
          {asking === 'autoplay' && <SpeedChoice labelled />}
          <div className="row even">
            <button type="button" className="button" onClick={() => ask(undefined)}>
              {words.decline}
            </button>
            <button
              type="button"
              className="button primary"
              data-first-focus
              onClick={() => start(asking)}
            >
              {words.accept[asking]}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
