import { legalMoves } from '@2048/core';
import { GameBoard, GameControls, GameOverlay, GameScore, type Game } from '@2048/react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { replayLink } from '../data/links/game-links.js';
import { useText } from '../ui/language.js';
import { changeSettings, speeds, storedSettings } from '../data/settings.js';
import { useLazySolver } from './solver/use-lazy-solver.js';
import { useStored } from '../data/storage/use-stored.js';
import { Choice } from '../ui/choice.js';
import { deferred } from '../ui/deferred.js';
import { IconButton } from '../ui/icon-button.js';
import { SiteGameRoot } from './site-game-root.js';
import './table.css';

const ShareDialog = deferred(() => import('./share/share-dialog.js'));

interface GameTableProps {
  game: Game;
  /** The game has one start, so the New game button goes back to it. */
  fixedStart?: boolean;
  /** No undo, hint or autoplay. */
  unaided?: boolean;
  /** Stands above the score, where the screen has room for it. */
  banner?: ReactNode;
  /** Says what is being played, beside the Replay and Share buttons. */
  heading: ReactNode;
  /** Joins the game's buttons. */
  controls?: ReactNode;
  /** A line or two below everything else. */
  children: ReactNode;
}

/** A game that fills the screen, with the controls that every kind of game has. */
export function GameTable(props: GameTableProps): ReactElement {
  const { game, fixedStart, unaided, banner, heading, controls, children } = props;
  const t = useText('play');
  const { speed } = useStored(storedSettings);
  const { solver, run, view } = useLazySolver(game);
  const [sharing, setSharing] = useState(false);
  const messages = useMemo(
    () => (fixedStart ? { restart: t.retry, restartConfirm: t.retry } : undefined),
    [fixedStart, t],
  );
  const stuck = legalMoves(game.state).length === 0;
  const autoplaying = solver?.autoplaying;
  const replay = (): void => location.assign(replayLink(game.session));

  function share(): void {
    solver?.stopAutoplay();
    setSharing(true);
  }

  return (
    <SiteGameRoot
      className="table"
      game={fixedStart ? { ...game, fixedStart: true } : game}
      keyboard="page"
      undo={!unaided}
      messages={messages}
      animation={!(autoplaying && speed === 'fastest')}
    >
      {banner}
      <GameScore />
      <div className="stage">
        <GameBoard />
        <GameOverlay />
        {view}
      </div>
      <GameControls>
        {!unaided && (
          <>
            <IconButton
              icon="hint"
              label={t.hint}
              disabled={stuck || autoplaying}
              onClick={() => run('requestHint')}
            />
            <IconButton
              icon={autoplaying ? 'pause' : 'play'}
              label={autoplaying ? t.stop : t.autoplay}
              className={autoplaying ? 'primary' : ''}
              disabled={stuck}
              onClick={() => run(autoplaying ? 'stopAutoplay' : 'startAutoplay')}
            />
          </>
        )}
        {controls}
      </GameControls>
      <div className="table-row">
        {heading}
        <IconButton
          icon="replay"
          label={t.replay}
          disabled={!game.session.length}
          onClick={replay}
        />
        <IconButton icon="share" label={t.share} onClick={share} />
      </div>
      <div className="table-note">
        {autoplaying ? (
          <Choice
            label={t.speed}
            options={speeds}
            value={speed}
            nameOf={(option) => t[option]}
            onChange={(chosen) => changeSettings({ speed: chosen })}
          />
        ) : (
          children
        )}
      </div>
      {sharing && <ShareDialog session={game.session} onClose={() => setSharing(false)} />}
    </SiteGameRoot>
  );
}
