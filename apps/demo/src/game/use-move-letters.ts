import { useEffect, useState } from 'react';

/** The Keyboard Map API, which only Chromium has. */
interface NavigatorWithKeyboard extends Navigator {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const codes = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];

/** What is printed on the letter keys that move, as ZQSD in France. Empty while that is not known. */
export function useMoveLetters(): string {
  const [letters, setLetters] = useState('');
  useEffect(() => {
    const { keyboard }: NavigatorWithKeyboard = navigator;
    keyboard?.getLayoutMap?.().then(
      (layout) => setLetters(codes.map((code) => layout.get(code)).join('')),
      // An iframe may be refused.
      () => undefined,
    );
  }, []);
  return letters.toUpperCase();
}
