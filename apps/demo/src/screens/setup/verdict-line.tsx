import { useState, type ReactElement } from 'react';
import { addressOf } from '../../data/links/routes.js';
import { puzzleLink } from '../../game/puzzle/link.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Dialog } from '../../ui/dialog.js';
import { useText } from '../../ui/language.js';
import { levelOf, type LevelProblem, type Position } from './position.js';
import type { Verdict } from './use-verdict.js';

interface PuzzleDialogProps {
  position: Position;
  isProven: boolean;
  onClose: () => void;
}

function PuzzleDialog({ position, isProven, onClose }: PuzzleDialogProps): ReactElement {
  const t = useText('maker');
  const link = puzzleLink(levelOf(position));
  const address = addressOf(link);
  return (
    <Dialog title={t.shareTitle} onClose={onClose}>
      <p>{isProven ? t.shareProven : t.shareUnproven}</p>
      <input
        type="text"
        readOnly
        aria-label={t.link}
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <div className="row even">
        <CopyButton label={useText('share').copy} content={address} />
        <a className="button" href={link}>
          {t.tryIt}
        </a>
      </div>
    </Dialog>
  );
}

interface VerdictLineProps {
  position: Position;
  /** Missing while the board is not the position that was asked for. */
  verdict: Verdict | undefined;
  refusal: LevelProblem | undefined;
}

/** Whether there is a forced win, or else what to do next, and the button that shares the puzzle. */
export function VerdictLine({ position, verdict, refusal }: VerdictLineProps): ReactElement {
  const t = useText('maker');
  const howToStart = useText('setup').palette;
  const rule = useText('play')[position.merge];
  const [isSharing, setIsSharing] = useState(false);
  const isProven = verdict?.kind === 'win';

  function sentence(): string {
    if (refusal) return t.problems[refusal];
    if (!verdict) return '';
    switch (verdict.kind) {
      case 'empty':
        return howToStart;
      case 'win':
        return t.win(rule, verdict.moves, verdict.directions.length);
      case 'none':
        return t.noWin(rule, verdict.moves);
      case 'none-yet':
        return t.noShortWin(rule, verdict.moves);
      default:
        return t.verdicts[verdict.kind];
    }
  }

  return (
    <div className="setup-verdict">
      <p role="status" data-kind={refusal ? 'refusal' : verdict?.kind}>
        {sentence()}
      </p>
      <button
        type="button"
        className="button"
        disabled={!verdict?.isPuzzle}
        onClick={() => setIsSharing(true)}
      >
        {t.share}
      </button>
      {isSharing && (
        <PuzzleDialog position={position} isProven={isProven} onClose={() => setIsSharing(false)} />
      )}
    </div>
  );
}
