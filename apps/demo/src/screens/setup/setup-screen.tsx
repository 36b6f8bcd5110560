import { createSession, legalMoves } from '@2048/core';
import { GameBoard, GameStage, useGame } from '@2048/react';
import { GameHint } from '@2048/react/solver';
import { useId, useState, type ReactElement } from 'react';
import { playLink } from '../../data/links/game-links.js';
import { merges, sizes } from '../../data/modes.js';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { useText } from '../../ui/language.js';
import { useSiteSolver } from '../../game/solver/use-site-solver.js';
import { LabelledChoice } from '../../ui/choice.js';
import { CellButtons } from './cell-buttons.js';
import { painted, resized, rulesFor } from './position.js';
import './setup.css';
import { useDraft } from './use-draft.js';

const palette = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192];

export default function SetupScreen(): ReactElement {
  const t = useText('setup');
  const words = useText('play');
  const directions = useText('game');
  const { merge, board, typed, error, setMerge, setBoard, type } = useDraft();
  const [brush, setBrush] = useState(2);
  const problemId = useId();

  const rules = rulesFor(board, merge);
  const game = useGame({ rules, board, seed: 0 });
  const solver = useSiteSolver(game);
  const blocked = !!error || legalMoves(game.state).length === 0;

  return (
    <div className="page setup">
      <h1>{useText('screens').setup}</h1>
      <SiteGameRoot className="setup-board" game={game} readOnly animation={false}>
        <GameStage>
          <GameBoard aria-hidden />
          <CellButtons
            board={board}
            onPress={(row, column) => setBoard(painted(board, row, column, brush))}
          />
          <GameHint direction={solver.hint} />
        </GameStage>
      </SiteGameRoot>
      <div className="stack">
        <div className="palette">
          <LabelledChoice
            label={t.palette}
            options={palette}
            value={brush}
            nameOf={(value) => String(value || t.erase)}
            onChange={setBrush}
          />
        </div>
        <div className="row setup-actions">
          <button
            type="button"
            className="button primary"
            disabled={blocked}
            onClick={() => location.assign(playLink(createSession({ rules, board })))}
          >
            {t.play}
          </button>
          <button type="button" className="button" disabled={blocked} onClick={solver.requestHint}>
            {t.best}
          </button>
          <button type="button" className="button" onClick={() => type('')}>
            {t.clear}
          </button>
          <p role="status">
            {game.state.status === 'lost' && t.stuck}
            {solver.thinking && t.thinking}
            {solver.hint && t.answer(directions[solver.hint])}
          </p>
        </div>
        <div className="setup-mode">
          <LabelledChoice
            label={words.merge}
            options={merges}
            value={merge}
            nameOf={(option) => words[option]}
            onChange={setMerge}
          />
          <LabelledChoice<number>
            label={words.size}
            options={sizes}
            value={rules.rows === rules.columns ? rules.rows : 0}
            nameOf={(size) => `${size}×${size}`}
            onChange={(size) => setBoard(resized(board, size))}
          />
        </div>
        <label className="field">
          {t.typed}
          <textarea
            rows={Math.max(4, rules.rows)}
            value={typed}
            placeholder={'2 2 4 8\n. . . .\n. . 16 .\n. . . 2'}
            spellCheck={false}
            autoCapitalize="off"
            aria-invalid={!!error}
            aria-describedby={problemId}
            onChange={({ target }) => type(target.value)}
          />
        </label>
        <p id={problemId} className="setup-problem" role="status">
          {error && t.problem(error)}
        </p>
      </div>
    </div>
  );
}
