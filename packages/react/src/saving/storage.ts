/** Synchronous storage, like `localStorage`. Either method may throw. */
export interface GameStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  /** Calls `listener` when someone else changes the storage, until the result is called. */
  subscribe?(listener: () => void): () => void;
}

/** Storage that may answer later, such as a server. Either method may throw or reject. */
export interface AsyncGameStorage {
  /** Gives nothing only if the item does not exist: a failure must reject. */
  getItem(key: string): PromiseLike<string | null | undefined> | string | null | undefined;
  /** If it gives a promise, the item counts as written once that resolves. */
  setItem(key: string, value: string): unknown;
  /** Calls `listener` when someone else changes the storage, until the result is called. */
  subscribe?(listener: () => void): () => void;
}
