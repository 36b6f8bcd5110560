import { legalMoves } from '@2048/core';
import type { Game } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { counts, sharesHelp, type GameSource } from '../../data/counting.js';
import { storedHelped } from '../../data/helped.js';
import { useStored } from '../../data/storage/use-stored.js';
import { Dialog } from '../../ui/dialog.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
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
  const { seeds } = useStored(storedHelped);
  const stuck = legalMoves(game.state).length === 0;
  const isShared = sharesHelp(source, game.session);
  // A friend's marked game may share its seed with an unmarked one of the visitor's.
  const hasCost = counts(game.session) || (isShared && !seeds.includes(String(game.state.seed)));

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
        <Dialog title={t[asking]} onClose={() => ask(undefined)}>
          {hasCost && <p>{isShared ? words.sharedCost : words.cost}</p>}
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
