import { useState, type ReactElement } from 'react';
import { merges } from '../../data/modes.js';
import { languageNames, languages } from '../../locales/index.js';
import { Choice, LabelledChoice } from '../../ui/choice.js';
import { useText } from '../../ui/language.js';
import { ColourFields } from './colour-fields.js';
import {
  gameThemes,
  keyboards,
  longestSeed,
  palettes,
  ranges,
  targets,
  type Options,
} from './options.js';

interface OptionsFormProps {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}

const groups = ['game', 'look', 'behaviour'] as const;

const switches = {
  react: ['swipe', 'undo', 'arrows', 'readOnly'],
  script: ['swipe', 'undo'],
} as const;

const units = { rows: '', columns: '', durationMs: ' ms', width: ' px', radius: '' };

export function OptionsForm({ options, onChange }: OptionsFormProps): ReactElement {
  const t = useText('embed');
  const words = useText('play');
  // One group at a time keeps the component and its code in view.
  const [group, setGroup] = useState<(typeof groups)[number]>('game');
  const ticks = switches[options.format];

  function slider(name: keyof typeof ranges): ReactElement {
    return (
      <label className="field slider">
        <span>{t[name]}</span>
        <b aria-hidden>{options[name] + units[name]}</b>
        <input
          type="range"
          {...ranges[name]}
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
        <LabelledChoice<number>
          label={t.target}
          options={targets}
          value={options.target}
          nameOf={(target) => String(target || t.none)}
          onChange={(target) => onChange({ target })}
        />
        <label className="field">
          <span>{t.seed}</span>
          <input
            type="text"
            maxLength={longestSeed}
            placeholder={t.random}
            value={options.seed}
            onChange={({ target }) => onChange({ seed: target.value.slice(0, longestSeed) })}
          />
        </label>
      </fieldset>
      <fieldset aria-label={t.look} hidden={group !== 'look'}>
        <LabelledChoice
          label={t.theme}
          options={gameThemes}
          value={options.theme}
          nameOf={(theme) => t.themes[theme]}
          onChange={(theme) => onChange({ theme })}
        />
        <LabelledChoice
          label={t.palette}
          options={palettes}
          value={options.palette}
          nameOf={(palette) => t.palettes[palette]}
          onChange={(palette) => onChange({ palette })}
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
          options={keyboards}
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
          {ticks.map((name) => (
            <label key={name} className="tick">
              <input
                type="checkbox"
                checked={options[name]}
                onChange={({ target }) => onChange({ [name]: target.checked })}
              />
              <span>{t[name]}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
