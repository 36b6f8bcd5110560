// Joins a part's own props with those that its host gives it.
import type { HTMLAttributes, SyntheticEvent } from 'react';

/** The DOM props that every part passes on to its element. */
export type PartProps = HTMLAttributes<HTMLDivElement>;

export function joinClasses(...classes: (string | undefined)[]): string {
  return classes.filter(Boolean).join(' ');
}

/** A part's own class and `data-part`, joined with the props that its host gave it. */
export function partProps(
  name: string,
  props: PartProps = {},
): PartProps & { 'data-part': string } {
  const className = joinClasses(`g2048-${name}`, props.className);
  return { 'data-part': name, ...props, className };
}

type Handler = (event: SyntheticEvent) => void;

/** Calls the host's handler, and then the game's own, unless the host's called `preventDefault`. */
function joinHandlers(fromHost: Handler | undefined, own: Handler): Handler {
  return (event) => {
    // An event may arrive prevented, as a slider's presses do, and that is not meant for the game.
    const wasPrevented = event.defaultPrevented;
    fromHost?.(event);
    if (wasPrevented || !event.defaultPrevented) own(event);
  };
}

/** Joins props, the host's over the game's own. Two handlers of one event are joined into one. */
export function mergeProps<Own extends object, FromHost extends object>(
  own: Own,
  fromHost: FromHost,
): Own & FromHost {
  const joined: Record<string, unknown> = {};
  for (const [name, ownValue] of Object.entries(own)) {
    if (!/^on[A-Z]/.test(name) || !ownValue) continue;
    joined[name] = joinHandlers(Reflect.get(fromHost, name) as Handler | undefined, ownValue);
  }
  return { ...own, ...fromHost, ...joined };
}
