/** Gives the board the focus, without scrolling the page. */
export function focusBoard(board: HTMLElement | null): void {
  board?.focus({ preventScroll: true });
}
