// A server component: it has no 'use client'.
import { Game2048 } from '@2048/react';
import type { ReactElement } from 'react';

export default function Page(): ReactElement {
  return (
    <main>
      <section id="bare">
        <Game2048 />
      </section>
      <Game2048 id="seeded" seed="hosts" theme="system" />
    </main>
  );
}
