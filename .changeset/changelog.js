// Writes each changeset as items of one list, with no commit hashes.
export default {
  /** @type {(changeset: { summary: string }) => Promise<string>} */
  getReleaseLine: async ({ summary }) =>
    summary.startsWith('- ') ? summary : `- ${summary.replaceAll('\n', '\n  ')}`,
  /** @type {() => Promise<string>} */
  getDependencyReleaseLine: async () => '',
};
