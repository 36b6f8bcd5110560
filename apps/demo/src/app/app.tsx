import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { readRoute } from '../data/links/routes.js';
import { storedSettings } from '../data/settings.js';
import { useStored } from '../data/storage/use-stored.js';
import { locales, pickLanguage } from '../locales/index.js';
import { LanguageContext } from '../ui/language.js';
import { CrashGuard } from './crash-guard.js';
import { Header } from './header.js';
import { screens } from './screens.js';

export function App(): ReactElement {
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
  const name = locales[language].screens[route.screen];
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = route.screen ? `${name} · 2048` : '2048';
  }, [language, theme, name, route]);

  const Screen = screens[route.screen];
  return (
    <LanguageContext value={language}>
      <CrashGuard>
        <Header route={route} />
        <main ref={main} tabIndex={-1}>
          <CrashGuard key={count}>
            <Screen detail={route.detail} />
          </CrashGuard>
        </main>
      </CrashGuard>
    </LanguageContext>
  );
}
