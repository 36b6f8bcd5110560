/** One handler that calls the host's first and then the game's own. */
export function alsoCalling<Event>(
  hosts: ((event: Event) => void) | undefined,
  own: (event: Event) => void,
): (event: Event) => void {
  return (event) => {
    hosts?.(event);
    own(event);
  };
}
