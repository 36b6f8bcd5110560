import type { ReactElement } from 'react';
import { linkTo, type Route } from '../links/routes.js';
import { useText } from '../settings/language.js';
import { screenNames } from './screen-names.js';

const destinations = ['', 'daily', 'setup', 'stats', 'help', 'embed'] as const;

interface NavigationProps {
  current: Route['screen'];
  onFollow?: () => void;
}

export function Navigation({ current, onFollow }: NavigationProps): ReactElement {
  const names = useText(screenNames);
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
