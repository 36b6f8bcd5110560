import { useState, type ReactElement } from 'react';
import { linkTo, type Route } from '../data/links/routes.js';
import { animations, changeSettings, storedSettings, themes } from '../data/settings.js';
import { useStored } from '../data/storage/use-stored.js';
import { sampleNotes } from '../game/sound/notes.js';
import { playNotes } from '../game/sound/speaker.js';
import { languageNames, languages } from '../locales/index.js';
import { LabelledChoice } from '../ui/choice.js';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon-button.js';
import { useLanguage, useText } from '../ui/language.js';
import { Switch } from '../ui/switch.js';
import { Navigation } from './navigation.js';

function switchSound(sound: boolean): void {
  changeSettings({ sound });
  if (sound) playNotes(sampleNotes);
}

export function Header({ route }: { route: Route }): ReactElement {
  const t = useText('menu');
  const names = useText('screens');
  const language = useLanguage();
  const { theme, animation, sound, letterKeys } = useStored(storedSettings);
  // The menu belongs to one route, so that Back and Forward close it.
  const [openOn, openMenu] = useState<Route>();
  const close = (): void => openMenu(undefined);
  const other = route.screen === '' ? 'daily' : '';

  return (
    <header>
      <a className="logo" href={linkTo('')}>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>2048</span>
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
          <LabelledChoice
            label={t.animation}
            options={animations}
            value={animation}
            nameOf={(option) => t.animations[option]}
            onChange={(chosen) => changeSettings({ animation: chosen })}
          />
          <div>
            <Switch label={t.sound} checked={sound} onChange={switchSound} />
            <Switch
              label={t.letterKeys}
              checked={letterKeys}
              onChange={(checked) => changeSettings({ letterKeys: checked })}
            />
          </div>
          <p className="muted">{t.credit}</p>
        </Dialog>
      )}
    </header>
  );
}
