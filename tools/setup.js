// Installs the workspace with nothing but Node and npm. It is JavaScript, typed by JSDoc, because
// it runs before anything that could read TypeScript is there.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const projects = ['.', 'packages/core', 'packages/react', 'apps/demo'];
const stampFile = 'node_modules/.setup-stamp';

/** @returns {string} A digest of everything that decides what gets installed. */
function fingerprint() {
  const manifests = projects.map((project) => `${project}/package.json`);
  const hash = createHash('sha256');
  for (const file of ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests]) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @returns {boolean} */
function isUpToDate() {
  return (
    projects.every((project) => existsSync(`${project}/node_modules`)) &&
    existsSync(stampFile) &&
    readFileSync(stampFile, 'utf8') === fingerprint()
  );
}

// `npm install`, typed out of habit, leaves a layout that pnpm cannot build on.
if (projects.some((project) => existsSync(`${project}/node_modules/.package-lock.json`))) {
  for (const project of projects) {
    rmSync(`${project}/node_modules`, { recursive: true, force: true });
  }
}

if (!isUpToDate()) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  const flags = '--prod=false --config.confirmModulesPurge=false';
  execSync(`npx --yes ${packageManager} install ${flags}`, { stdio: 'inherit' });
  writeFileSync(stampFile, fingerprint());
}

// With no lockfile, a later `npm install` reads pnpm's node_modules and crashes. An empty one,
// which git ignores, makes it start afresh.
if (!existsSync('package-lock.json')) {
  writeFileSync('package-lock.json', '{ "lockfileVersion": 3, "packages": {} }\n');
}
