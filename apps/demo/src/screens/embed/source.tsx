import { useMemo, type ReactElement } from 'react';
import { highlight, type LanguageName } from 'sugar-high';
import { CopyButton } from '../../ui/copy-button.js';
import { useText } from '../../ui/language.js';

interface SourceProps {
  name: string;
  code: string;
  syntax?: LanguageName;
}

/** Coloured code, with a button that copies it. */
export function Source({ name, code, syntax = 'typescript' }: SourceProps): ReactElement {
  // The highlighter escapes the code, which can hold a seed that came in a link.
  const html = useMemo(() => highlight(code, { lang: syntax }), [code, syntax]);
  return (
    <div className="source">
      <div className="source-head">
        <span>{name}</span>
        <CopyButton label={useText('embed').copy} content={code} />
      </div>
      <pre tabIndex={0} role="group" aria-label={name} translate="no">
        <code dangerouslySetInnerHTML={{ __html: html }} />
      </pre>
    </div>
  );
}
