import type { ButtonHTMLAttributes, ReactElement } from 'react';

const paths = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12M18 6 6 18',
  hint: 'M10 21h4M9 17c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0C18.5 13.5 15 14 15 17z',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  replay: 'M3 4h18v16H3zM8 4v16M16 4v16M3 9.3h5M3 14.7h5M16 9.3h5M16 14.7h5',
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
  arrow: 'm5 11 7-7 7 7m-7-7v16',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  first: 'M6 5v14M18 5l-7 7 7 7',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
};

export function Icon({ name }: { name: keyof typeof paths }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: keyof typeof paths;
  label: string;
}

export function IconButton({ icon, label, className, ...props }: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button square ${className ?? ''}`}
      aria-label={label}
      title={label}
      {...props}
    >
      <Icon name={icon} />
    </button>
  );
}
