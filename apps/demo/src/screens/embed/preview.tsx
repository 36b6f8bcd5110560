import { Game2048, GameArrows, simplifiedChinese } from '@2048/react';
import type { ReactElement } from 'react';
import type { Recipe } from './options.js';

/** The component that the recipe's code renders. */
export function Preview({ props, variables, chinese, arrows }: Recipe): ReactElement {
  return (
    <Game2048
      {...props}
      {...(chinese && { messages: simplifiedChinese, locale: 'zh-CN' })}
      style={variables}
    >
      {arrows && <GameArrows />}
    </Game2048>
  );
}
