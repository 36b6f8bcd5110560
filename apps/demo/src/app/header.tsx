import { useState, type ReactElement } from 'react';
import { linkTo, type Route } from '../links/routes.js';
import { languageNames, translated, useLanguage, useText } from '../settings/language.js';
import { changeSettings, languages, storedSettings, themes } from '../settings/settings.js';
import { useStored } from '../storage/use-stored.js';
import { LabelledChoice } from '../ui/choice.js';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon-button.js';
import { Navigation } from './navigation.js';
import { screenNames } from './screen-names.js';

const text = translated(
  {
    menu: 'Menu',
    theme: 'Theme',
    system: 'System',
    light: 'Light',
    dark: 'Dark',
    language: 'Language',
    credit: '2048 was created by Gabriele Cirulli.',
  },
  {
    menu: '菜单',
    theme: '主题',
    system: '跟随系统',
    light: '浅色',
    dark: '深色',
    language: '语言',
    credit: '2048 由 Gabriele Cirulli 创作。',
  },
);

export function Header({ route }: { route: Route }): ReactElement {
  const t = useText(text);
  const names = useText(screenNames);
  const language = useLanguage();
  const { theme } = useStored(storedSettings);
  // The menu belongs to one route, so that Back and Forward close it.
  const [openOn, openMenu] = useState<Route>();
  const close = (): void => openMenu(undefined);
  const other = route.screen === '' ? 'daily' : '';

  return (
    <header>
      <a className="logo" href={linkTo('')}>
        <img src="icon.svg" alt="" width={28} height={28} />
        2048
      </a>
      <Navigation current={route.screen} />
      <a className="shortcut" href={linkTo(other)}>
        {names[other]}
      </a>
      <IconButton icon="menu" label={t.menu} onClick={() => openMenu(route)} />
      {openOn === route && (
        <Dialog title={t.menu} onClose={close}>
          <Navigation current={route.screen} onFollow={close} />
          <LabelledChoice
            label={t.theme}
            options={themes}
            value={theme}
            nameOf={(option) => t[option]}
            onChange={(chosen) => changeSettings({ theme: chosen })}
          />
          <LabelledChoice
            label={t.language}
            options={languages}
            value={language}
            nameOf={(option) => languageNames[option]}
            onChange={(chosen) => changeSettings({ language: chosen })}
          />
          <p className="muted">{t.credit}</p>
        </Dialog>
      )}
    </header>
  );
}
