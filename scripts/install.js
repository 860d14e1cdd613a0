// Lets npm's commands work on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packages } = JSON.parse(readFileSync(new URL('package-lock.json', root), 'utf8'));
const names = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });

/** @type {(name: string) => string | undefined} */
const installedVersion = (name) => {
  const manifest = new URL(`node_modules/${name}/package.json`, root);
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
};

/**
 * Prints to standard error, since `npm pack` gives its result on standard output.
 * @type {(command: string) => void}
 */
const npm = (command) => {
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
};

// The flags of the npm that runs this are passed on, and some must be undone.
const HERE = '--no-save --no-global --no-dry-run --ignore-scripts --loglevel=error';

function install() {
  console.error('Installing the dependencies.');
  npm(`install --include=dev ${HERE}`);
}

if (process.argv[2] === 'prepare') {
  // Under `npm ci --omit=dev` the tools are borrowed for the build: `prune` inherits that flag.
  const lacksTools = !names.every(installedVersion);
  if (lacksTools) install();
  npm('run --silent build');
  if (lacksTools) npm(`prune ${HERE}`);
} else if (names.some((name) => installedVersion(name) !== packages[`node_modules/${name}`].version)) {
  install();
}
