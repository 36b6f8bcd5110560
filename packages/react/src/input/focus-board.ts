/** Gives the board the focus, without scrolling the page. */
export function focusBoard(board: HTMLElement | null, options?: FocusOptions): void {
  board?.focus({ preventScroll: true, ...options });
}
