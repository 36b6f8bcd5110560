import { useSyncExternalStore, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import { storedSettings } from '../../data/settings.js';
import { useStored } from '../../data/storage/use-stored.js';
import { colourNames, type ColourName, type Options } from './options.js';

interface ColourFieldsProps {
  options: Options;
  onChange: (colours: Options['colours']) => void;
}

/** A colour input cannot be empty, so an untouched one shows the theme's colour: light, dark. */
const swatches: Record<ColourName, readonly [string, string]> = {
  accent: ['#5b35d5', '#ffcf4a'],
  board: ['#dfe2f3', '#191a2c'],
  cell: ['#cfd3ea', '#22243a'],
  panel: ['#e9ebf8', '#25273e'],
  'tile-2': ['#f4fffb', '#363b55'],
  'tile-4': ['#affbdd', '#364485'],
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
            value={options.colours[name] ?? swatches[name][isDark ? 1 : 0]}
            onChange={({ target }) => onChange({ ...options.colours, [name]: target.value })}
          />
          <span>{t.colours[name]}</span>
        </label>
      ))}
    </div>
  );
}
