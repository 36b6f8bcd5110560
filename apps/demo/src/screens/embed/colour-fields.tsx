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
const swatches: Record<Options['palette'], Record<ColourName, Record<'light' | 'dark', string>>> = {
  standard: {
    accent: { light: '#5b35d5', dark: '#ffcf4a' },
    board: { light: '#dfe2f3', dark: '#191a2c' },
    cell: { light: '#cfd3ea', dark: '#22243a' },
    panel: { light: '#e9ebf8', dark: '#25273e' },
    'tile-2': { light: '#f4fffb', dark: '#363b55' },
    'tile-4': { light: '#affbdd', dark: '#364485' },
  },
  warm: {
    accent: { light: '#94470f', dark: '#f5b95a' },
    board: { light: '#b39f8a', dark: '#261e18' },
    cell: { light: '#c9b9a6', dark: '#362b23' },
    panel: { light: '#e8d8c2', dark: '#3d3128' },
    'tile-2': { light: '#f6ede0', dark: '#564739' },
    'tile-4': { light: '#f3ddb4', dark: '#6f5733' },
  },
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
            value={
              options.colours[name] ?? swatches[options.palette][name][isDark ? 'dark' : 'light']
            }
            onChange={({ target }) => onChange({ ...options.colours, [name]: target.value })}
          />
          <span>{t.colours[name]}</span>
        </label>
      ))}
    </div>
  );
}
