import type { Direction } from '@2048/core';
import type { ReactNode } from 'react';
import type { RootContext } from './context.js';
import { Icon } from './icon.js';

/** What a {@link GameButton} can do. Each is also the button's `data-part`. */
export type GameButtonAction = Direction | 'undo' | 'redo' | 'restart' | 'continue' | 'restore';

interface Behaviour {
  /** Whether it can be pressed now. */
  readonly enabled: boolean;
  readonly act: () => void;
  /** What the button shows unless its host says otherwise. */
  readonly face: ReactNode;
  /** The name of a face that has no words. */
  readonly label?: string;
}

export function behaviourOf(action: GameButtonAction, context: RootContext): Behaviour {
  const { game, wording, disabled, canRestart, requestRestart } = context;
  const { say } = wording;
  const pictured = (
    name: Exclude<GameButtonAction, 'restart' | 'continue'>,
  ): Omit<Behaviour, 'enabled' | 'act'> => ({
    face: <Icon name={name} />,
    label: say(name),
  });

  switch (action) {
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      return { enabled: !disabled, act: () => game.move(action), ...pictured(action) };
    case 'undo':
      return { enabled: !disabled && game.canUndo, act: game.undo, ...pictured(action) };
    case 'redo':
      return { enabled: !disabled && game.canRedo, act: game.redo, ...pictured(action) };
    case 'restore':
      return { enabled: !disabled && game.canRestore, act: game.restore, ...pictured(action) };
    case 'restart':
      return { enabled: canRestart, act: requestRestart, face: say('restart') };
    case 'continue':
      return {
        enabled: !disabled && game.state.status === 'won',
        act: game.keepPlaying,
        face: say('keepPlaying'),
      };
    default:
      throw new Error(
        `<GameButton> has no action "${String(action)}". ` +
          'Use up, down, left, right, undo, redo, restart, continue or restore.',
      );
  }
}
