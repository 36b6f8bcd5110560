import { continues, type Session } from '@2048/core';

/** A game that has left the screen, and that the player can restore. */
export interface Backup {
  readonly session: Session;
  /**
   * For a game that was given up, the step of the next game at which the offer ends. A displaced
   * game has none, and stays until it is restored or dismissed.
   */
  readonly until?: number;
  /** A displaced game that was restored stays a backup until it has been saved in its place. */
  readonly isRestored?: boolean;
}

const offeredSteps = 10;
const maxDisplaced = 5;

export function isDisplaced({ until }: Backup): boolean {
  return until === undefined;
}

export function isOnOffer({ session, until = Infinity }: Backup, shown: Session): boolean {
  return shown.cursor < until && !continues(shown, session);
}

/** The backup that `restore` brings back: a displaced game comes first. */
export function firstOnOffer(backups: readonly Backup[], shown: Session): Backup | undefined {
  const offers = backups.filter((backup) => isOnOffer(backup, shown));
  return offers.find(isDisplaced) ?? offers[0];
}

export function givenUp(session: Session, next: Session): Backup {
  return { session, until: next.cursor + offeredSteps };
}

/** Of backups listed newest first, keeps the last game given up and the longest displaced ones. */
export function trim(backups: readonly Backup[]): Backup[] {
  const distinct = backups.filter(
    ({ session }, index) =>
      session.length > 0 &&
      !backups.slice(0, index).some((newer) => continues(newer.session, session)),
  );
  const lastGivenUp = distinct.find((backup) => !isDisplaced(backup));
  const longest = distinct
    .filter(isDisplaced)
    .sort((one, other) => other.session.length - one.session.length)
    .slice(0, maxDisplaced);
  return distinct.filter((backup) => backup === lastGivenUp || longest.includes(backup));
}
