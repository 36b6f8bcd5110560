import warmTheme from '@2048/react/themes/warm.css?inline';
import { useEffect, useState, type ReactElement } from 'react';
import { addressOf } from '../../data/links/routes.js';
import { Choice } from '../../ui/choice.js';
import { CopyButton } from '../../ui/copy-button.js';
import { useLanguage, useText } from '../../ui/language.js';
import { codeOf } from './code.js';
import { htmlOf } from './html.js';
import { Install } from './install.js';
import { linkOf, readLink } from './link.js';
import { OptionsForm } from './options-form.js';
import { formats, plainOptions, recipeOf, type Options } from './options.js';
import './playground.css';
import { Preview } from './preview.js';
import { Source } from './source.js';

/** Browsers limit how often the address may be rewritten, and a slider would go over that. */
const addressDelayMs = 350;

/** The theme styles a whole page, and here must leave the examples alone. */
const warmPreview = warmTheme.replace(':root', '.preview');

function useAddress(link: string): void {
  useEffect(() => {
    const { hash } = location;
    const timer = setTimeout(() => {
      // Another link may have been followed, of which the site has not heard yet.
      if (location.hash === hash) history.replaceState(history.state, '', link);
    }, addressDelayMs);
    return () => clearTimeout(timer);
  }, [link]);
}

export function Playground({ detail }: { detail: string }): ReactElement {
  const t = useText('embed');
  // Narrower than the component's default, so that all of it is in view on a laptop.
  const first: Options = { ...plainOptions, language: useLanguage(), width: 336 };
  const [{ options, refused }, setLinked] = useState(() => readLink(detail, first));
  const change = (changes: Partial<Options>): void =>
    setLinked({ options: { ...options, ...changes }, refused: [] });
  const link = linkOf(options, first);
  useAddress(link);

  const { format } = options;
  const recipe = recipeOf(options);
  const source =
    format === 'react'
      ? { name: 'my-game.tsx', code: codeOf(recipe) }
      : ({ name: 'index.html', code: htmlOf(options), syntax: 'html' } as const);
  return (
    <>
      {refused.length > 0 && (
        <p className="embed-problem" role="alert">
          {t.refused(refused.join(', ').slice(0, 200))}
        </p>
      )}
      <section className="playground" aria-label={t.playground}>
        <div className="preview" data-theme={options.theme} lang={options.language}>
          {recipe.warm && <style>{warmPreview}</style>}
          <Preview {...recipe} />
        </div>
        <div className="stack">
          <OptionsForm options={options} onChange={change} />
          <div className="row even">
            <Choice
              label={t.format}
              options={formats}
              value={format}
              nameOf={(option) => t.formats[option]}
              onChange={(picked) => change({ format: picked })}
            />
            <button type="button" className="button" onClick={() => change({ ...first, format })}>
              {t.reset}
            </button>
            <CopyButton label={t.copyLink} content={addressOf(link)} />
          </div>
          <Source {...source} />
        </div>
      </section>
      <Install format={format} palette={options.palette} />
    </>
  );
}
