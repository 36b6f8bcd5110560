import { useSyncExternalStore, type ReactElement } from 'react';
import { storedSettings } from '../../data/settings.js';
import { useStored } from '../../data/storage/use-stored.js';
import { useText } from '../../ui/language.js';
import { colourNames, type ColourName, type Options } from './options.js';

interface ColourFieldsProps {
  options: Options;
  onChange: (colours: Options['colours']) => void;
}

/** A colour input cannot be empty, so an untouched one shows the theme's colour. */
const swatches: Record<ColourName, Record<'light' | 'dark', string>> = {
  accent: { light: '#5b35d5', dark: '#ffcf4a' },
  board: { light: '#dfe2f3', dark: '#191a2c' },
  cell: { light: '#cfd3ea', dark: '#22243a' },
  panel: { light: '#e9ebf8', dark: '#25273e' },
  'tile-2': { light: '#f4fffb', dark: '#363b55' },
  'tile-4': { light: '#affbdd', dark: '#364485' },
};

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function followSystem(listener: () => void): () => void {
  prefersDark.addEventListener('change', listener);
  return () => prefersDark.removeEventListener('change', listener);
}

export function ColourFields({ options, onChange }: ColourFieldsProps): ReactElement {
  const t = useText('embed');
  const pageTheme = useStored(storedSettings).theme;
  const systemIsDark = useSyncExternalStore(followSystem, () => prefersDark.matches);
  const theme = options.theme === 'inherit' ? pageTheme : options.theme;
  const isDark = theme === 'system' ? systemIsDark : theme === 'dark';
  return (
    <div className="colours">
      {colourNames.map((name) => (
        <label key={name} className="tick">
          <input
            type="color"
            value={options.colours[name] ?? swatches[name][isDark ? 'dark' : 'light']}
            onChange={({ target }) => onChange({ ...options.colours, [name]: target.value })}
          />
          <span>{t.colours[name]}</span>
        </label>
      ))}
    </div>
  );
}
