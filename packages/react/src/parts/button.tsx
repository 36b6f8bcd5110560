import type { ButtonHTMLAttributes, ReactElement } from 'react';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  part: string;
  primary?: boolean;
}

export function Button({ part, primary, ...props }: ButtonProps): ReactElement {
  const className = primary ? 'g2048-button g2048-primary' : 'g2048-button';
  return <button type="button" className={className} data-part={part} {...props} />;
}

/** A line drawing on a 24-unit square. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="g2048-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
