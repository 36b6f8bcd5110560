import type { ReactElement } from 'react';
import { isCutName } from '../../data/links/routes.js';
import { BadLink } from '../../game/bad-link.js';

export default function UnknownScreen({ detail }: { detail: string }): ReactElement {
  return <BadLink problem={isCutName(detail) ? 'truncated' : 'unknown'} />;
}
