import { continues, type Session } from '@2048/core';

export interface Situation {
  /** The game on screen. */
  readonly local: Session;
  /** Whether the player has changed it since it was loaded or saved. */
  readonly dirty: boolean;
  /** Whether the backups hold it, as after a retry on another page. */
  readonly backedUp: boolean;
  /** The stored game, if there is one that this page has not shown. */
  readonly remote: Session | undefined;
}

/**
 * - `load`: show the remote game.
 * - `save`: write the local game over it.
 * - `conflict`: do that only once the remote game is in the backups.
 */
export type Decision = 'nothing' | 'load' | 'save' | 'conflict';

/** Whether putting `game` in the place of `other` loses no move. */
export function covers(game: Session, other: Session): boolean {
  return other.length === 0 || continues(game, other);
}

export function decide({ local, dirty, backedUp, remote }: Situation): Decision {
  if (!remote) return dirty ? 'save' : 'nothing';
  const isEarlierPart = local.length > remote.length && continues(local, remote);
  if (!dirty) return isEarlierPart && !backedUp ? 'nothing' : 'load';
  if (remote.length > local.length && covers(remote, local)) return 'load';
  return covers(local, remote) ? 'save' : 'conflict';
}
