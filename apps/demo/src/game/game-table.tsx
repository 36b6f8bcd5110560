import { arrowKeysOnly, GameControls, GameGoal, GameOverlay, type Game } from '@2048/react';
import { GameHint } from '@2048/react/solver';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { hasAids, type GameSource } from '../data/counting.js';
import { replayLink } from '../data/links/game-links.js';
import { storedSettings } from '../data/settings.js';
import { useStored } from '../data/storage/use-stored.js';
import { IconButton } from '../ui/icon-button.js';
import { useText } from '../ui/language.js';
import { useWindowEvent } from '../ui/use-window-event.js';
import { Banner } from './banner.js';
import { Ending, type Verdict } from './ending/ending.js';
import { Scoreboard } from './scoreboard.js';
import { ShareDialog } from './share/share-dialog.js';
import { SiteGameRoot } from './site-game-root.js';
import { SolverButtons } from './solver/solver-buttons.js';
import { SpeedChoice } from './solver/speed-choice.js';
import { useSiteSolver, type SiteSolver } from './solver/use-site-solver.js';
import { wakeSpeaker } from './sound/speaker.js';
import { TableStage } from './table-stage.js';
import './table.css';
import { usePageFits } from './use-page-fits.js';
import { useUndoShortcut } from './use-undo-shortcut.js';

interface GameTableProps {
  source: GameSource;
  /** From `useSiteGame`, with the same source. */
  game: Game;
  /** The screen's name. The visitor's own game has none. */
  title?: string;
  /** Says what is being played, beside the Replay and Share buttons. */
  caption: ReactNode;
  /** Joins the game's buttons. */
  controls?: ReactNode;
  /** What the ending says of the game, in place of whether it is a new best. */
  verdict?: Verdict | undefined;
  /** A result in words, which Share offers first. */
  result?: string | undefined;
  /** A challenge's score, which Share answers. */
  toBeat?: number;
  /** A line or two below everything else. */
  children: ReactNode;
}

function TableNote({ solver, children }: { solver: SiteSolver; children: ReactNode }): ReactNode {
  const t = useText('solver');
  if (solver.error) return <p role="alert">{t.failed}</p>;
  return solver.hasTheBoard ? <SpeedChoice /> : children;
}

/** A game that fills the screen, with the controls that every kind of game has. */
export function GameTable(props: GameTableProps): ReactElement {
  const { source, game, title, caption, controls, verdict, result, toBeat = 0, children } = props;
  const t = useText('play');
  const { speed, sound, letterKeys } = useStored(storedSettings);
  const solver = useSiteSolver(game);
  const [sharing, setSharing] = useState(false);
  const share = (): void => setSharing(true);
  const messages = useMemo(
    () => (game.fixedStart ? { restart: t.retry, restartConfirm: t.retry } : undefined),
    [game.fixedStart, t],
  );
  const { moveLimit, targetScore } = game.state.rules;
  const aided = hasAids(source);
  useUndoShortcut(game, aided);
  useWindowEvent('pointerup', () => sound && wakeSpeaker());

  const ending = <Ending source={source} verdict={verdict} onShare={share} />;
  return (
    <SiteGameRoot
      className={`table table-${source.kind}`}
      game={game}
      keyboard="page"
      keys={letterKeys ? undefined : arrowKeysOnly}
      swipe={usePageFits() ? 'root' : true}
      undo={aided}
      messages={messages}
      animation={!(solver.autoplaying && speed === 'fastest')}
    >
      <Banner title={title} />
      <Scoreboard />
      {(moveLimit ?? targetScore) && <GameGoal />}
      <TableStage>
        <GameOverlay render={() => ending} />
        <GameHint direction={solver.hint} />
      </TableStage>
      <GameControls>
        {aided && <SolverButtons source={source} game={game} solver={solver} />}
        {controls}
      </GameControls>
      <div className="table-row">
        {caption}
        <IconButton
          icon="replay"
          label={t.replay}
          disabled={!game.session.cursor}
          onClick={() => location.assign(replayLink(game.session))}
        />
        <IconButton icon="share" label={t.share} onClick={share} />
      </div>
      <div className="table-note">
        <TableNote solver={solver}>{children}</TableNote>
      </div>
      {sharing && (
        <ShareDialog
          source={source}
          game={game}
          result={result}
          toBeat={toBeat}
          onClose={() => setSharing(false)}
        />
      )}
    </SiteGameRoot>
  );
}
