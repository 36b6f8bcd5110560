import { useMemo, type ReactElement } from 'react';
import { readChallenge, type Challenge } from '../../data/links/game-links.js';
import { challengeOptions } from '../../data/records/tables.js';
import { BadLink } from '../../game/bad-link.js';
import { Caption } from '../../game/caption.js';
import { GameTable } from '../../game/game-table.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { grouped, type Locale } from '../../locales/index.js';
import { useText } from '../../ui/language.js';

const source = { kind: 'challenge' } as const;

/** How the visitor's best try stands against the score to beat. */
function verdictOf(t: Locale['challenge'], best: number, toBeat: number): string {
  const figures = { best: grouped(best), toBeat: grouped(toBeat), gap: grouped(toBeat - best) };
  if (best > toBeat) return t.won(figures);
  return best === toBeat ? t.tied(figures) : t.lost(figures);
}

/** It names the sides by what they sent, since either of them may open the answer, or a bystander. */
function resultOf(t: Locale['challenge'], answer: number, challenge: number): string {
  const figures = { answer: grouped(answer), challenge: grouped(challenge) };
  if (answer > challenge) return t.answerWins(figures);
  return answer === challenge ? t.answerTies(figures) : t.challengeWins(figures);
}

function ChallengeGame({ start, score: sent, answered }: Challenge): ReactElement {
  const t = useText('challenge');
  const score = Math.max(sent, answered);
  const game = useSiteGame(source, challengeOptions(start));
  const best = Math.floor(game.best);
  const words = score ? verdictOf(t, best, score) : undefined;
  const isBeaten = score > 0 && best > score;
  const isDecided = best >= score || game.state.status === 'lost';
  const goal = isDecided ? words : t.toBeat(grouped(score));
  const note =
    answered && !isBeaten
      ? [resultOf(t, sent, answered), t.rematch(grouped(score))]
      : [goal ?? t.open, score > 0 && isDecided ? t.answer : t.untouched];
  const verdict = words ? { words, isTriumph: isBeaten } : undefined;
  const caption = <Caption name={useRulesName(start.game.rules)}>{t.sameLuck}</Caption>;

  return (
    <GameTable
      source={source}
      game={game}
      title={useText('screens').challenge}
      caption={caption}
      verdict={verdict}
      toBeat={score}
    >
      <p>
        {/* Read out once, not at each point that is added. */}
        <span className="unseen" role="status">
          {isBeaten ? t.passed : ''}
        </span>
        <strong>{note[0]}</strong>
        <span>{note[1]}</span>
      </p>
    </GameTable>
  );
}

export default function ChallengeScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readChallenge(detail), [detail]);
  return linked.ok ? <ChallengeGame {...linked.value} /> : <BadLink problem={linked.error.code} />;
}
