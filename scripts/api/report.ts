// `npm run api` rewrites the report of all that the package promises. With --check, it fails if the report is out of date.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { run } from '../../src/cli/run.js';
import { projectRoot } from '../bundle.js';
import { tsc } from '../tsc.js';
import { DeclarationFile, type Declaration } from './declarations.js';

const REPORT = join(projectRoot, 'api-report.md');

function section(title: string, language: string, parts: string[]): string {
  return `## ${title}\n\n\`\`\`${language}\n${parts.join('\n\n')}\n\`\`\`\n`;
}

function describeLibrary(outDir: string): string[] {
  tsc('--project', 'tsconfig.build.json', '--emitDeclarationOnly', '--removeComments', '--outDir', outDir);
  const manifest = readFileSync(join(projectRoot, 'package.json'), 'utf8');
  const { exports } = JSON.parse(manifest) as { exports: Record<string, { types?: string }> };
  const exported = new Set<Declaration>();
  const sections: string[] = [];
  for (const [subpath, { types }] of Object.entries(exports)) {
    if (!types) continue;
    const entry = DeclarationFile.open(join(outDir, types.replace('./dist/', '')));
    const parts = [...entry.exports.keys()].sort().map((name) => {
      const declaration = entry.findExport(name);
      if (!declaration) throw new Error(`${subpath} exports ${name}, which the package does not declare`);
      exported.add(declaration);
      const alias = name === declaration.name ? '' : `// exported as ${name}\n`;
      return alias + declaration.module.print(declaration);
    });
    sections.push(section(subpath.replace('.', 'hitframe'), 'ts', parts));
  }

  // A set's iterator also visits what is added on the way.
  const reached = new Set(exported);
  for (const declaration of reached)
    for (const next of declaration.module.references(declaration)) reached.add(next);
  const unnamed = [...reached].filter((each) => !exported.has(each)).map((each) => each.module.print(each));
  return [...sections, section('Not exported, but part of the shapes above', 'ts', unnamed.sort())];
}

/** What `--help` prints into a pipe, where it has no colour and a fixed width. */
async function help(...command: string[]): Promise<string> {
  const { stdout } = process;
  const { isTTY } = stdout;
  const write = mock.method(stdout, 'write', () => true);
  stdout.isTTY = false;
  await run([...command, '--help']);
  stdout.isTTY = isTTY;
  const text = write.mock.calls.map((call) => call.arguments[0]).join('');
  write.mock.restore();
  return text.trimEnd();
}

async function describeCommands(): Promise<string> {
  const overview = await help();
  const listed = overview.slice(overview.indexOf('Commands:')).matchAll(/^ {2}(?!help)([a-z]+)/gm);
  const parts = [overview];
  for (const [, name] of listed) parts.push(await help(name));
  return section('Command line', 'text', parts);
}

const scratch = mkdtempSync(join(tmpdir(), 'hitframe-api-'));
try {
  const heading =
    '# Public API\n\nWritten by `npm run api`, and compared by CI. Each line here is a promise to users.\n';
  const report = [heading, ...describeLibrary(scratch), await describeCommands()].join('\n');
  if (!process.argv.includes('--check')) {
    writeFileSync(REPORT, report);
  } else if (report !== readFileSync(REPORT, 'utf8')) {
    spawnSync('diff', ['--unified', REPORT, '-'], { input: report, stdio: ['pipe', 'inherit', 'inherit'] });
    console.error(
      'The public API has changed. If that is meant, run `npm run api` and commit api-report.md.',
    );
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
