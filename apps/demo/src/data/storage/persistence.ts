// `navigator.storage` is missing on a site without HTTPS, and rejects where storage is blocked.

/** Whether the browser has agreed not to clear the site's data by itself. */
export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}

/** Firefox puts the question to the visitor, so call it only at their request. */
export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Safari, and so every browser on an iPhone, keeps data only for a site that runs as an app. */
export function isSafariTab(): boolean {
  return navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
}
