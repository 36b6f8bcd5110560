import type { ReactElement } from 'react';

/** Line drawings on a 24-unit square. */
const paths = {
  up: 'm5 11 7-7 7 7m-7-7v16',
  down: 'm5 13 7 7 7-7m-7 7V4',
  left: 'm11 5-7 7 7 7m-7-7h16',
  right: 'm13 5 7 7-7 7m7-7H4',
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
  restore: 'M3 3v5.5h5.5M3.5 8.5A9.2 9.2 0 1 1 3.2 14.5M12 8v4.5l3 2',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0m8 0a2 2 0 0 0 4 0 2 2 0 0 0-4 0',
};

export function Icon({ name }: { name: keyof typeof paths }): ReactElement {
  if (name === 'undo' || name === 'redo') {
    // These point back and on in reading order. The stylesheet shows one half.
    return (
      <span className="g2048-mirrored">
        <svg className="g2048-icon" viewBox="0 0 48 24" aria-hidden>
          <path d={paths[name]} />
          <path d={paths[name]} transform="matrix(-1 0 0 1 48 0)" />
        </svg>
      </span>
    );
  }
  return (
    <svg className="g2048-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={paths[name]} />
    </svg>
  );
}
