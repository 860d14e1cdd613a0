import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';

const root = fileURLToPath(new URL('..', import.meta.url));

/** A suite named `*.source.ts` runs uncompiled, for those that bundle pages and do their timing elsewhere. */
const suiteFiles = new Map(
  readdirSync(join(root, 'bench/suites'))
    .sort()
    .map((file) => [file.replace(/(\.source)?\.ts$/, ''), file]),
);

function describeMachine(): string {
  return [
    `${cpus()[0]?.model.trim() ?? 'unknown processor'}, ${availableParallelism()} cores`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `${process.platform} ${process.arch}`,
    `Node ${process.versions.node}`,
    `load ${loadavg()[0].toFixed(1)}`,
  ].join(', ');
}

/** Compiles a suite and what it imports with plain `tsc`, as the package is, into a package of its own. */
function compile(file: string, folder: string): void {
  const { name, type, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, type, exports }));
  const config = {
    extends: join(root, 'tsconfig.json'),
    compilerOptions: { noEmit: false, noCheck: true, rootDir: root, outDir: 'dist' },
    include: [],
    files: [join(root, 'bench/run-suite.ts'), join(root, 'bench/suites', file)],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  if (!runNode([join(root, 'node_modules/typescript/bin/tsc'), '-p', folder])) {
    throw new Error(`Could not compile ${file}`);
  }
}

function runNode(args: string[]): boolean {
  return spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status === 0;
}

/** Each suite gets a new process, so that none inherits another's heap or compiled code. */
function runSuite(file: string, nodeFlags: string[], suiteFlags: string[]): boolean {
  if (file.endsWith('.source.ts')) {
    return runNode([
      ...nodeFlags,
      '--import',
      'tsx',
      'bench/run-suite.ts',
      `bench/suites/${file}`,
      ...suiteFlags,
    ]);
  }
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'bench-'));
  try {
    compile(file, folder);
    const built = join(folder, 'dist/bench');
    const suite = join(built, 'suites', file.replace(/\.ts$/, '.js'));
    return runNode([...nodeFlags, join(built, 'run-suite.js'), suite, ...suiteFlags]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const program = new Command('npm run bench --')
  .description('Runs Hitframe and its peers on the same seeded work, and prints medians and ratios.')
  .argument('[suites...]', `all by default: ${[...suiteFiles.keys()].join(', ')}`)
  .option('--quick', 'a rough, short run')
  .option('--profile <folder>', 'write a CPU profile of each suite there')
  .parse();
const { quick, profile } = program.opts<{ quick?: boolean; profile?: string }>();
const names = program.args.length > 0 ? program.args : [...suiteFiles.keys()];
const unknown = names.find((name) => !suiteFiles.has(name));
if (unknown) {
  program.error(`error: no suite "${unknown}" (known: ${[...suiteFiles.keys()].join(', ')})`, {
    exitCode: 2,
  });
}

console.log(describeMachine());
const nodeFlags = ['--expose-gc', ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [])];
for (const name of names) {
  console.log();
  if (!runSuite(suiteFiles.get(name)!, nodeFlags, quick ? ['--quick'] : [])) process.exitCode = 1;
}
