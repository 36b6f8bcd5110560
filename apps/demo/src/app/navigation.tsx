import type { ReactElement } from 'react';
import { linkTo, type Route } from '../data/links/routes.js';
import { useText } from '../ui/language.js';

const destinations = ['', 'daily', 'puzzles', 'setup', 'stats', 'help', 'embed'] as const;

interface NavigationProps {
  current: Route['screen'];
  onFollow?: () => void;
}

export function Navigation({ current, onFollow }: NavigationProps): ReactElement {
  const names = useText('screens');
  return (
    <nav>
      {destinations.map((screen) => (
        <a
          key={screen}
          href={linkTo(screen)}
          aria-current={screen === current ? 'page' : undefined}
          onClick={onFollow}
        >
          {names[screen]}
        </a>
      ))}
    </nav>
  );
}
