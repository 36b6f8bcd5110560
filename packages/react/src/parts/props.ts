// Joins a part's own props with those that its host gives it.
import type { HTMLAttributes } from 'react';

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

/** One handler that calls the host's first and then the game's own. */
function alsoCalling<Event>(
  hosts: ((event: Event) => void) | undefined,
  own: (event: Event) => void,
): (event: Event) => void {
  return (event) => {
    hosts?.(event);
    own(event);
  };
}

/** Joins props, the host's over the game's own, except that both handlers of one event are called. */
export function mergeProps<Own extends object, Hosts extends object>(
  own: Own,
  hosts: Hosts,
): Own & Hosts {
  const joined: Record<string, unknown> = {};
  for (const [name, ownValue] of Object.entries(own)) {
    if (!/^on[A-Z]/.test(name) || !ownValue) continue;
    joined[name] = alsoCalling(Reflect.get(hosts, name) as (event: unknown) => void, ownValue);
  }
  return { ...own, ...hosts, ...joined };
}
