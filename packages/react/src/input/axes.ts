/** A distance in pixels. */
export interface Vector {
  readonly right: number;
  readonly down: number;
}

/** Where the board's own right and down point on the screen. */
export type Axes = Readonly<Record<keyof Vector, Vector>>;

const upright: Axes = { right: { right: 1, down: 0 }, down: { right: 0, down: 1 } };

/** The unit vector from the middle of the first element to the middle of the second. */
function heading([first, second]: Iterable<Element>): Vector | undefined {
  if (!first || !second) return undefined;
  const from = first.getBoundingClientRect();
  const to = second.getBoundingClientRect();
  const right = to.x + to.width / 2 - from.x - from.width / 2;
  const down = to.y + to.height / 2 - from.y - from.height / 2;
  const length = Math.hypot(right, down);
  return length > 0 ? { right: right / length, down: down / length } : undefined;
}

/** Measures the cells, so it holds under any transforms. With no layout, as in jsdom, it is upright. */
export function axesOf(board: Element | null): Axes {
  const rows = board?.querySelectorAll('.g2048-row') ?? [];
  const right = heading(rows[0]?.children ?? []);
  const down = heading(rows);
  return right && down ? { right, down } : upright;
}

/** How far a distance on the screen goes along each of the board's axes. */
export function along(axes: Axes, { right, down }: Vector): Vector {
  return {
    right: right * axes.right.right + down * axes.right.down,
    down: right * axes.down.right + down * axes.down.down,
  };
}
