import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { readRoute } from '../data/links/routes.js';
import { storedSettings } from '../data/settings.js';
import { useStored } from '../data/storage/use-stored.js';
import { pickLanguage } from '../locales/index.js';
import { WordingContext } from '../ui/language.js';
import { LoadFailure } from '../ui/load-failure.js';
import { CrashGuard } from './crash-guard.js';
import { Header } from './header.js';
import { screens } from './screens.js';
import { useWording } from './use-wording.js';

export function App(): ReactNode {
  const [{ route, count }, arrive] = useState(() => ({
    route: readRoute(location.hash),
    count: 0,
  }));
  useEffect(() => {
    const follow = (): void =>
      arrive((last) => ({ route: readRoute(location.hash), count: last.count + 1 }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  // As after loading a page, reading starts at the top of the new screen.
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!count) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [count]);

  const { theme, language: chosen } = useStored(storedSettings);
  const language = chosen === 'auto' ? pickLanguage(navigator.languages) : chosen;
  const { wording, hasFailed } = useWording(language);
  useLayoutEffect(() => {
    if (!wording) return;
    document.documentElement.lang = wording.language;
    document.documentElement.dataset.theme = theme;
    document.title = route.screen ? `${wording.locale.screens[route.screen]} · 2048` : '2048';
  }, [wording, theme, route]);
  if (!wording) return null;

  const Screen = screens[route.screen];
  return (
    <WordingContext value={wording}>
      <CrashGuard>
        <Header route={route} />
        <main ref={main} tabIndex={-1}>
          <CrashGuard key={count}>
            <Screen detail={route.detail} />
          </CrashGuard>
          {hasFailed && <LoadFailure />}
        </main>
      </CrashGuard>
    </WordingContext>
  );
}
