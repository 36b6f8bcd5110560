import { createSession, legalMoves } from '@2048/core';
import { arrowKeysOnly, GameBoard, GameStage, useGame, type CellPickEvent } from '@2048/react';
import { GameHint } from '@2048/react/solver';
import { useId, useState, type ReactElement } from 'react';
import { playLink } from '../../data/links/game-links.js';
import { merges, sizes } from '../../data/modes.js';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { useSiteSolver } from '../../game/solver/use-site-solver.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { LabelledChoice } from '../../ui/choice.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { Answer } from './answer.js';
import { BestMoveButton } from './best-move-button.js';
import { painted, resized, rulesFor } from './position.js';
import './setup.css';
import { sourceSeed } from './source-game.js';
import { useDraft } from './use-draft.js';

/** Up to 131072, the largest tile that 4×4 can reach. A larger one can be typed. */
const palette = [0, ...Array.from({ length: 17 }, (_, index) => 2 ** (index + 1))];

/** As the board shortens them. */
function shortName(tile: number): string {
  return tile < 10_000 ? String(tile) : `${tile / 1024}k`;
}

export default function SetupScreen(): ReactElement {
  const t = useText('setup');
  const words = useText('play');
  const draft = useDraft();
  const { merge, board, text, error, isStale, setBoard } = draft;
  const [brush, setBrush] = useState(2);
  const [lastPick, setLastPick] = useState('');
  const problemId = useId();

  const rules = rulesFor(board, merge);
  const game = useGame({ rules, board, seed: 0 });
  const solver = useSiteSolver(game);
  const blocked = isStale || legalMoves(game.state).length === 0;

  function paint({ row, column }: CellPickEvent): void {
    const next = painted(board, row, column, brush);
    setBoard(next);
    setLastPick(t.cell(row + 1, column + 1, next[row]?.[column] ?? 0));
  }

  function play(): void {
    // With the seed, a hint in the side game marks the game that the position came from.
    location.assign(playLink(createSession({ rules, board, seed: sourceSeed(draft) })));
  }

  return (
    <div className="page setup">
      <hgroup>
        <h1>{useText('screens').setup}</h1>
        <p className="muted">{useRulesName(rules)}</p>
      </hgroup>
      <SiteGameRoot
        className="setup-board"
        game={game}
        keys={arrowKeysOnly}
        swipe={false}
        undo={false}
        animation={false}
      >
        <GameStage>
          <GameBoard onCellPick={paint} />
          <GameHint direction={isStale ? null : solver.hint} />
        </GameStage>
        <p className="unseen" aria-live="polite">
          {lastPick}
        </p>
      </SiteGameRoot>
      <div className="stack">
        <div className="palette">
          <LabelledChoice
            label={t.palette}
            options={palette}
            value={brush}
            nameOf={(value) => (value ? shortName(value) : t.erase)}
            onChange={setBrush}
          />
        </div>
        <div className="row setup-actions">
          <button type="button" className="button primary" disabled={blocked} onClick={play}>
            {t.play}
          </button>
          <BestMoveButton position={draft} disabled={blocked} onAsk={solver.requestHint} />
          <button type="button" className="button" onClick={draft.clear}>
            {t.clear}
          </button>
          <IconButton
            icon="undo"
            label={t.undo}
            aria-disabled={!draft.canUndo}
            onClick={draft.undo}
          />
        </div>
        <Answer
          solver={isStale ? undefined : solver}
          rules={rules}
          isStuck={game.state.status === 'lost'}
        />
        <div className="setup-mode">
          <LabelledChoice
            label={words.merge}
            options={merges}
            value={merge}
            nameOf={(option) => words[option]}
            onChange={draft.setMerge}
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
          <span>{t.typed}</span>
          <textarea
            rows={Math.max(4, rules.rows)}
            value={text}
            placeholder={'2 2 4 8\n. . . .\n. . 16 .\n. . . 2'}
            spellCheck={false}
            autoCapitalize="off"
            translate="no"
            aria-invalid={!!error}
            aria-describedby={problemId}
            onChange={({ target }) => draft.type(target.value)}
          />
        </label>
        <p id={problemId} className="setup-problem" role="status">
          {error ? t.problem(error) : ''}
        </p>
      </div>
    </div>
  );
}
