// `navigator.storage` is missing on a site without HTTPS, and rejects where storage is blocked.

/** Whether the browser has agreed not to clear the site's data by itself. */
export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}

export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
