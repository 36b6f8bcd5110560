// Installs the workspace with nothing but Node and npm. It is JavaScript, typed by JSDoc, because
// it runs before anything that could read TypeScript is there.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const { engines, packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const projects = ['packages', 'apps']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(`${folder}/package.json`))
  .concat('.');
const stampFile = 'node_modules/.setup-stamp';

/**
 * @param {string} range Such as `^22.13` or `>=24`.
 * @returns {boolean}
 */
function isNodeIn(range) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const [leastMajor = 0, leastMinor = 0] = (range.match(/\d+/g) ?? []).map(Number);
  if (major === leastMajor) return minor >= leastMinor;
  return major > leastMajor && range.startsWith('>=');
}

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

if (!engines.node.split(' || ').some(isNodeIn)) {
  console.error(
    `This repository's tools need Node ${engines.node}, but this is Node ${process.versions.node}.`,
  );
  process.exit(1);
}

// As the prepare script, this makes good an `npm install`. pnpm's own needs nothing more.
const { npm_lifecycle_event: script, npm_config_user_agent: installer } = process.env;
if (script === 'prepare' && installer?.startsWith('pnpm/')) process.exit();

// `npm install`, typed out of habit, leaves a layout that pnpm cannot build on.
if (projects.some((project) => existsSync(`${project}/node_modules/.package-lock.json`))) {
  for (const project of projects) {
    rmSync(`${project}/node_modules`, { recursive: true, force: true });
  }
}

if (!isUpToDate()) {
  const flags = '--prod=false --config.confirmModulesPurge=false';
  execSync(`npx --yes ${packageManager} install ${flags}`, { stdio: 'inherit' });
  writeFileSync(stampFile, fingerprint());
}

// With no lockfile, a later `npm install` reads pnpm's node_modules and crashes. An empty one,
// which git ignores, makes it start afresh.
if (!existsSync('package-lock.json')) {
  writeFileSync('package-lock.json', '{ "lockfileVersion": 3, "packages": {} }\n');
}
