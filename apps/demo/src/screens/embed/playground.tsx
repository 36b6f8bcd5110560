import { useState, type ReactElement } from 'react';
import { useLanguage, useText } from '../../ui/language.js';
import { codeOf } from './code.js';
import { OptionsForm } from './options-form.js';
import { plainOptions, recipeOf, type Options } from './options.js';
import './playground.css';
import { Preview } from './preview.js';
import { Source } from './source.js';

export function Playground(): ReactElement {
  const t = useText('embed');
  // Narrower than the component's default, to fit beside the form and its code.
  const first: Options = { ...plainOptions, language: useLanguage(), width: 336 };
  const [options, setOptions] = useState(first);
  const recipe = recipeOf(options);
  return (
    <section className="playground" aria-label={t.playground}>
      <div className="preview" data-theme={options.theme} lang={options.language}>
        <Preview {...recipe} />
      </div>
      <OptionsForm options={options} onChange={(change) => setOptions({ ...options, ...change })} />
      <Source name="my-game.tsx" code={codeOf(recipe)}>
        <button type="button" className="button" onClick={() => setOptions(first)}>
          {t.reset}
        </button>
      </Source>
    </section>
  );
}
