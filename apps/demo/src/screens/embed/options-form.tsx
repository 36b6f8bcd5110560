import { useState, type ReactElement } from 'react';
import { merges } from '../../data/modes.js';
import { languageNames, languages } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { themes } from '../../data/settings.js';
import { Choice, LabelledChoice } from '../../ui/choice.js';
import { ColourFields } from './colour-fields.js';
import type { Options } from './options.js';

interface OptionsFormProps {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}

const groups = ['game', 'look', 'behaviour'] as const;

const sliders = {
  rows: { min: 2, max: 8, step: 1, unit: '' },
  columns: { min: 2, max: 8, step: 1, unit: '' },
  durationMs: { min: 0, max: 600, step: 50, unit: ' ms' },
  width: { min: 240, max: 512, step: 8, unit: ' px' },
  radius: { min: 0, max: 32, step: 2, unit: '' },
};

export function OptionsForm({ options, onChange }: OptionsFormProps): ReactElement {
  const t = useText('embed');
  const words = useText('play');
  // One group at a time keeps the component and its code in view.
  const [group, setGroup] = useState<(typeof groups)[number]>('game');

  function slider(name: keyof typeof sliders): ReactElement {
    const { unit, ...range } = sliders[name];
    return (
      <label className="field slider">
        {t[name]}
        <b aria-hidden>{options[name] + unit}</b>
        <input
          type="range"
          {...range}
          value={options[name]}
          onChange={({ target }) => onChange({ [name]: target.valueAsNumber })}
        />
      </label>
    );
  }

  return (
    <div className="options card stack">
      <Choice
        label={t.groups}
        options={groups}
        value={group}
        nameOf={(name) => t[name]}
        onChange={setGroup}
      />
      <fieldset aria-label={t.game} hidden={group !== 'game'}>
        <LabelledChoice
          label={words.merge}
          options={merges}
          value={options.merge}
          nameOf={(merge) => words[merge]}
          onChange={(merge) => onChange({ merge })}
        />
        <div className="pair">
          {slider('rows')}
          {slider('columns')}
        </div>
        <LabelledChoice
          label={t.target}
          options={[32, 256, 2048, 8192, 0]}
          value={options.target}
          nameOf={(target) => String(target || t.none)}
          onChange={(target) => onChange({ target })}
        />
        <label className="field">
          {t.seed}
          <input
            type="text"
            maxLength={100}
            placeholder={t.random}
            value={options.seed}
            onChange={({ target }) => onChange({ seed: target.value.slice(0, 100) })}
          />
        </label>
      </fieldset>
      <fieldset aria-label={t.look} hidden={group !== 'look'}>
        <LabelledChoice
          label={t.theme}
          options={['inherit', ...themes] as const}
          value={options.theme}
          nameOf={(theme) => t.themes[theme]}
          onChange={(theme) => onChange({ theme })}
        />
        <div className="pair">
          {slider('width')}
          {slider('radius')}
        </div>
        <ColourFields options={options} onChange={(colours) => onChange({ colours })} />
      </fieldset>
      <fieldset aria-label={t.behaviour} hidden={group !== 'behaviour'}>
        <LabelledChoice
          label={t.keyboard}
          options={['focus', 'page', 'off'] as const}
          value={options.keyboard}
          nameOf={(keyboard) => t.keyboards[keyboard]}
          onChange={(keyboard) => onChange({ keyboard })}
        />
        <LabelledChoice
          label={t.language}
          options={languages}
          value={options.language}
          nameOf={(language) => languageNames[language]}
          onChange={(language) => onChange({ language })}
        />
        {slider('durationMs')}
        <div className="pair">
          {(['swipe', 'undo', 'arrows', 'readOnly'] as const).map((name) => (
            <label key={name} className="tick">
              <input
                type="checkbox"
                checked={options[name]}
                onChange={({ target }) => onChange({ [name]: target.checked })}
              />
              {t[name]}
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
