import type { Direction } from '@2048/core';
import type { Game as RunningGame } from '@2048/react';
import { createRoot } from 'react-dom/client';
import { propertyNames, readSettings, writeAttribute, type Settings } from './attributes.js';
import { Game } from './game.js';
import { addLanguage, watchLanguage } from './language.js';
import { attributeOf, tagName } from './names.js';
import { adoptStyles } from './sheet.js';
import type { Game2048Element, Game2048Properties } from './types.js';

const shadowOptions: ShadowRootInit = {
  mode: 'open',
  delegatesFocus: true,
  // Chromium would keep the first window's after a move to another, and refuse to draw with it.
  customElementRegistry: null,
};

/** Makes the element's class, which can only be done where there is a DOM. */
export function createElementClass(): CustomElementConstructor {
  const defaults = readSettings({ getAttribute: () => null });

  return class extends HTMLElement implements Omit<Game2048Element, keyof Game2048Properties> {
    static readonly observedAttributes = propertyNames.map(attributeOf);

    /** For the scripts in `dist/locales`. */
    static readonly addLanguage = addLanguage;

    static {
      for (const name of propertyNames) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          enumerable: true,
          get() {
            return (this.#readAttributes() ?? defaults)[name];
          },
          set(value) {
            writeAttribute(this, name, value);
          },
        });
      }
    }

    readonly #shadow = this.attachShadow(shadowOptions);
    readonly #root = createRoot(this.#shadow);
    #adoptions = 0;
    /** The last that were right, so that a wrong attribute costs nobody a game. */
    #settings: Settings | undefined;
    #problem = '';
    #reportedProblem = '';
    #messages: Game2048Element['messages'];
    #game: RunningGame | undefined;
    #isStale = false;
    #stopWatching: (() => void) | undefined;

    constructor() {
      super();
      // A value that was set before this script ran would hide its accessor.
      for (const name of [...propertyNames, 'messages']) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    get messages(): Game2048Element['messages'] {
      return this.#messages;
    }

    set messages(messages) {
      this.#messages = messages;
      this.#renderSoon();
    }

    move(direction: Direction): boolean {
      return this.#currentGame()?.move(direction) ?? false;
    }

    undo(): void {
      this.#currentGame()?.undo();
    }

    redo(): void {
      this.#currentGame()?.redo();
    }

    restart(): void {
      const game = this.#currentGame();
      game?.dispatch({ type: game.fixedStart ? 'retry' : 'restart' });
    }

    connectedCallback(): void {
      this.#stopWatching = watchLanguage(this, () => this.#renderSoon());
      adoptStyles(this.#shadow);
      this.#render();
    }

    disconnectedCallback(): void {
      this.#stopWatching?.();
      this.#renderSoon();
    }

    adoptedCallback(): void {
      this.#adoptions += 1;
    }

    attributeChangedCallback(): void {
      this.#renderSoon();
    }

    /** The game under the attributes as they are now, while the element is on a page. */
    #currentGame(): RunningGame | undefined {
      if (this.#isStale) this.#render();
      return this.isConnected ? this.#game : undefined;
    }

    /** Waits for the script's other changes, so that no game starts under half of them. */
    #renderSoon(): void {
      this.#isStale = true;
      queueMicrotask(() => {
        if (this.#isStale) this.#render();
      });
    }

    #readAttributes(): Settings | undefined {
      try {
        const settings = readSettings(this);
        this.#problem = '';
        return settings;
      } catch (error) {
        this.#problem = `<${tagName}>: ${error instanceof Error ? error.message : error}`;
        return this.#settings;
      }
    }

    #render(): void {
      this.#isStale = false;
      if (this.isConnected) {
        this.#settings = this.#readAttributes();
        if (this.#problem && this.#problem !== this.#reportedProblem) console.error(this.#problem);
        this.#reportedProblem = this.#problem;
      }
      this.#root.render(
        <>
          {this.#problem ? <p role="alert">{this.#problem}</p> : null}
          {this.#settings && (
            <Game
              host={this}
              settings={this.#settings}
              viewKey={this.#adoptions}
              onRender={(game) => void (this.#game = game)}
            />
          )}
        </>,
      );
    }
  };
}
