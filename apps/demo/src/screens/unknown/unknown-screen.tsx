import type { ReactElement } from 'react';
import { BadLink } from '../../game/bad-link.js';

export default function UnknownScreen(): ReactElement {
  return <BadLink problem="unknown" />;
}
