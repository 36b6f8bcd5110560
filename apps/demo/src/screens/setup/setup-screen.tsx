import { createSession, legalMoves } from '@2048/core';
import { arrowKeysOnly, GameBoard, GameStage, useGame, type CellPickEvent } from '@2048/react';
import { GameHint } from '@2048/react/solver';
import { useId, useMemo, useState, type ReactElement } from 'react';
import { storedHelped } from '../../data/helped.js';
import { playLink } from '../../data/links/game-links.js';
import { sizes } from '../../data/modes.js';
import { useStored } from '../../data/storage/use-stored.js';
import { puzzles } from '../../game/puzzle/numbered.js';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { useSiteSolver } from '../../game/solver/use-site-solver.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { LabelledChoice } from '../../ui/choice.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { Answer, bestMove } from './answer.js';
import { BestMoveButton } from './best-move-button.js';
import { obstacle, painted, resized } from './cells.js';
import { Palette } from './palette.js';
import { levelOf, problemOf } from './position.js';
import { RuleFields } from './rule-fields.js';
import './setup.css';
import { sourceSeed } from './source-game.js';
import { useDraft } from './use-draft.js';
import { useVerdict } from './use-verdict.js';
import { VerdictLine } from './verdict-line.js';

export default function SetupScreen(): ReactElement {
  const t = useText('setup');
  const maker = useText('maker');
  const words = useText('play');
  const problems = { ...maker.problems, 'no-puzzle': useText('puzzles').range(puzzles.length) };
  const draft = useDraft();
  const { position, text, error, isStale, edit } = draft;
  const [brush, setBrush] = useState(2);
  const [lastPick, setLastPick] = useState('');
  const problemId = useId();

  const level = levelOf(position);
  const game = useGame({ ...level, seed: 0 });
  const { rules } = game.state;
  const solver = useSiteSolver(game);
  const blocked = isStale || legalMoves(game.state).length === 0;

  // That a win is forced is help too, which a daily game gets only once the visitor has agreed.
  const dailySeed = useMemo(() => sourceSeed(position), [position]);
  const helped = useStored(storedHelped).seeds;
  const isWithheld = dailySeed !== undefined && !helped.includes(String(dailySeed));
  const verdict = useVerdict(game.state, isWithheld);
  const { mergeScore, fourChance, newTiles } = position.rules;

  function paint({ row, column }: CellPickEvent): void {
    const board = painted(position.board, row, column, brush);
    edit({ board });
    const value = board[row]?.[column] ?? 0;
    const say = value === obstacle ? maker.obstacleAt : t.cell;
    setLastPick(problemOf({ ...position, board }) ? '' : say(row + 1, column + 1, value));
  }

  function play(): void {
    // With the seed, a hint in the side game marks the game that the position came from.
    location.assign(playLink(createSession({ ...level, seed: sourceSeed(position) })));
  }

  return (
    <div className="page setup" data-large={Math.max(rules.rows, rules.columns) > 5 || undefined}>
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
          <GameHint direction={isStale ? null : bestMove(solver, verdict)} />
        </GameStage>
        <p className="unseen" aria-live="polite">
          {lastPick}
        </p>
      </SiteGameRoot>
      <div className="stack">
        <Palette brush={brush} onChange={setBrush} />
        <RuleFields position={position} onEdit={edit} />
        {(mergeScore ?? fourChance ?? newTiles) !== undefined && (
          <p className="muted">{maker.pastedRules}</p>
        )}
        <VerdictLine
          position={position}
          verdict={isStale ? undefined : verdict}
          refusal={draft.refusal}
        />
        <div className="row setup-actions">
          <button type="button" className="button primary" disabled={blocked} onClick={play}>
            {t.play}
          </button>
          <BestMoveButton position={position} disabled={blocked} onAsk={solver.requestHint} />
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
          verdict={verdict}
          rules={rules}
          isStuck={game.state.status === 'lost'}
        />
        <LabelledChoice<number>
          label={words.size}
          options={sizes}
          value={rules.rows === rules.columns ? rules.rows : 0}
          nameOf={(size) => `${size}×${size}`}
          onChange={(size) => edit({ board: resized(position.board, size) })}
        />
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
          {error && (typeof error === 'string' ? problems[error] : t.problem(error))}
        </p>
      </div>
    </div>
  );
}
