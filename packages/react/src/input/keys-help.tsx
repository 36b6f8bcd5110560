import { memo, useEffect, useState } from 'react';
import { describeKeys, type Layout } from './describe-keys.js';
import type { Wording } from '../messages/wording.js';
import type { Bindings } from './keys.js';

interface KeysHelpProps {
  readonly id: string;
  readonly bindings: Bindings;
  readonly wording: Wording;
}

/** The Keyboard Map API, which only Chromium has. */
interface NavigatorWithKeyboard extends Navigator {
  readonly keyboard?: { getLayoutMap?(): Promise<Layout> };
}

/** The player's keyboard layout, once it is known. */
function useLayout(): Layout | undefined {
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    const { keyboard }: NavigatorWithKeyboard = navigator;
    // An iframe may be refused, and then the help does without.
    keyboard?.getLayoutMap?.().then(setLayout, () => undefined);
  }, []);
  return layout;
}

/** The hidden text that tells a screen reader the keys. */
export const KeysHelp = /* @__PURE__ */ memo(function KeysHelp({
  id,
  bindings,
  wording,
}: KeysHelpProps) {
  return (
    <div id={id} hidden>
      {describeKeys(bindings, useLayout(), wording)}
    </div>
  );
});
