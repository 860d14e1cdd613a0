// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packages } = JSON.parse(readFileSync(new URL('package-lock.json', root), 'utf8'));

/** @type {(name: string) => boolean} */
const isInstalled = (name) => {
  const manifest = new URL(`node_modules/${name}/package.json`, root);
  const wanted = packages[`node_modules/${name}`].version;
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === wanted;
};

if (!Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(isInstalled)) {
  console.error('Installing the dependencies.');
  const install = 'npm install --no-save --include=dev --ignore-scripts --loglevel=error';
  process.exitCode = spawnSync(install, { cwd: root, shell: true, stdio: 'inherit' }).status ?? 1;
}
