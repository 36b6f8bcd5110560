import { createRoot, type Root } from 'react-dom/client';
import { attributeNames, readSettings, type Settings } from './attributes.js';
import { Game } from './game.js';
import { createSheet } from './sheet.js';
import type { Game2048Element } from './types.js';

/** Makes the element's class, which can only be done where there is a DOM. */
export function createElementClass(): CustomElementConstructor {
  const sheet = createSheet(window);

  return class extends HTMLElement implements Game2048Element {
    static readonly observedAttributes = attributeNames;

    readonly #root: Root;
    /** The last that were right, so that a wrong attribute costs nobody a game. */
    #settings: Settings | undefined;
    #problem: string | undefined;
    #messages: Game2048Element['messages'];
    #isStale = false;
    #isStorageFailing = false;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
      shadow.adoptedStyleSheets = [sheet];
      this.#root = createRoot(shadow);

      // A value that was set before this script ran would hide the accessors.
      this.#messages = this.messages;
      Reflect.deleteProperty(this, 'messages');
    }

    get messages(): Game2048Element['messages'] {
      return this.#messages;
    }

    set messages(messages) {
      this.#messages = messages;
      this.#renderSoon();
    }

    connectedCallback(): void {
      this.#render();
    }

    disconnectedCallback(): void {
      this.#renderSoon();
    }

    /** A sheet belongs to one document, so it is left behind in a move to an iframe or a popup. */
    adoptedCallback(): void {
      const view = this.ownerDocument.defaultView;
      if (view && this.shadowRoot) this.shadowRoot.adoptedStyleSheets = [createSheet(view)];
    }

    attributeChangedCallback(): void {
      this.#renderSoon();
    }

    /** Waits for the script's other changes, so that no game starts under half of them. */
    #renderSoon(): void {
      this.#isStale = true;
      queueMicrotask(() => {
        if (this.#isStale) this.#render();
      });
    }

    readonly #noteStorage = (isFailing: boolean): void => {
      this.#isStorageFailing = isFailing;
    };

    #readAttributes(): void {
      try {
        this.#settings = readSettings(this);
        this.#problem = undefined;
      } catch (error) {
        const problem = `<game-2048>: ${error instanceof Error ? error.message : error}`;
        if (problem !== this.#problem) console.error(problem);
        this.#problem = problem;
      }
    }

    #render(): void {
      this.#isStale = false;
      if (this.isConnected) this.#readAttributes();
      // Off the page, a saved game stops listening to its storage, and comes back from there.
      const isStored =
        !this.isConnected && this.#settings?.options.storageKey && !this.#isStorageFailing;
      this.#root.render(
        <>
          {this.#problem && <p role="alert">{this.#problem}</p>}
          {this.#settings && !isStored && (
            <Game host={this} settings={this.#settings} onStorageChange={this.#noteStorage} />
          )}
        </>,
      );
    }
  };
}
