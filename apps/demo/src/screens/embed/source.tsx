import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../ui/language.js';
import { CopyButton } from '../../ui/copy-button.js';

const kinds = ['plain', 'comment', 'string', 'keyword', 'tag'];

// One group for each kind after the first: `split` then gives them in turn.
const tokens =
  /(\/\/.*|\/\*[^]*?\*\/)|('(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*")|\b(import|export|from|function|const|return|type|for|of|if)\b|(\B<[A-Za-z]\w*|<\/\w+)/;

interface SourceProps {
  name: string;
  code: string;
  /** More buttons. */
  children?: ReactNode;
}

/** Coloured code, with a button that copies it. */
export function Source({ name, code, children }: SourceProps): ReactElement {
  return (
    <div className="source">
      <div className="source-head">
        <span>{name}</span>
        {children}
        <CopyButton label={useText('embed').copy} content={code} />
      </div>
      <pre tabIndex={0} role="group" aria-label={name}>
        <code>
          {code.split(tokens).map(
            (piece, index) =>
              piece && (
                <span key={index} data-token={kinds[index % kinds.length]}>
                  {piece}
                </span>
              ),
          )}
        </code>
      </pre>
    </div>
  );
}
