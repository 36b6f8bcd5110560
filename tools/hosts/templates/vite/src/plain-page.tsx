import { Game2048 } from '@2048/react';
import { mount } from './mount.js';

mount(
  <>
    <section id="bare">
      <Game2048 />
    </section>
    <Game2048 id="seeded" seed="hosts" theme="system" />
  </>,
);
