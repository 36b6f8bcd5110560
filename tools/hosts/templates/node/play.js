// Usage: node play.js SEED DIRECTION...
import { createSession, sessionReducer, toBoard } from '@2048/core';
import { suggestMove } from '@2048/core/solver';
import { Game2048 } from '@2048/react';
import { useSolver } from '@2048/react/solver';
import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const [seed, ...directions] = process.argv.slice(2);

let session = createSession({ seed });
const positions = [toBoard(session.game)];
for (const direction of directions) {
  session = sessionReducer(session, { type: 'move', direction });
  positions.push(toBoard(session.game));
}

process.stdout.write(
  JSON.stringify({
    positions,
    suggestion: suggestMove(session.game),
    html: renderToString(createElement(Game2048, { session, onSessionChange() {} })),
    stylesheet: readFileSync(new URL(import.meta.resolve('@2048/react/styles.css')), 'utf8'),
    typeOfUseSolver: typeof useSolver,
  }),
);
