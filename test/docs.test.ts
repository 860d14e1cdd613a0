import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundleScripts, projectRoot, serveFolder, type Site } from '../scripts/bundle.js';
import { sourceAliases } from '../scripts/source-aliases.js';
import { tsc } from '../scripts/tsc.js';
import { useBrowser, waitForEntry, type Tab } from './support/browser.js';
import { startProgram, startScript } from './support/cli.js';
import { codeBlocks, manualPages, prose } from './support/manual.js';

/** Pixels are drawn in software, and none is looked at. */
const SMALL_WINDOW = { viewport: { width: 320, height: 240 } };

const browser = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'hitframe-docs-'));
const blocks = manualPages
  .flatMap(codeBlocks)
  .map((block) => ({ ...block, id: block.name.replace(/\W/g, '_') }))
  .map((block) => ({ ...block, file: join(scratch, `${block.id}.ts`) }));
const inNode = blocks.filter((block) => !block.browser);
const inPages = blocks.filter((block) => block.browser);
const filesOf = (some: typeof blocks) => Object.fromEntries(some.map(({ id, file }) => [id, file]));

beforeAll(() => {
  symlinkSync(join(projectRoot, 'node_modules'), join(scratch, 'node_modules'), 'junction');
  writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
  for (const { file, code } of blocks) writeFileSync(file, code);
});
afterAll(() => rmSync(scratch, { recursive: true }));

/** A program must end well, or print the URL that it serves, which is then returned. */
async function runInNode(file: string) {
  const options = { env: { PORT: '0' } };
  const program = file.endsWith('.ts')
    ? startScript(file, [], options)
    : startProgram(process.execPath, [file], options);
  onTestFinished(program.kill);
  const url = await program.url().catch(() => undefined);
  if (url) return url;
  const { status, stderr } = await program.exited;
  expect(status, stderr).toBe(0);
}

async function expectNoErrors({ page, errors }: Tab) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  await page.close();
  expect(errors).toEqual([]);
}

describe("the manual's programs", () => {
  test('pass the type checker', () => {
    expect(blocks.length).toBeGreaterThan(0);
    const config = {
      extends: join(projectRoot, 'tsconfig.json'),
      compilerOptions: { noUnusedLocals: false, noUnusedParameters: false, types: ['node', 'vite/client'] },
      include: ['*.ts'],
    };
    writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify(config));
    tsc('--project', scratch);
  });

  describe('for Node', () => {
    const outDir = join(scratch, 'node');
    // Loading the library from source takes far longer than any of them runs.
    beforeAll(async () => {
      await build({
        configFile: false,
        root: scratch,
        logLevel: 'error',
        resolve: { alias: sourceAliases },
        ssr: { noExternal: ['zod'] },
        build: { ssr: true, outDir, rolldownOptions: { input: filesOf(inNode), treeshake: false } },
      });
    });

    test.for(inNode)('$name runs', async ({ id }) => {
      await runInNode(join(outDir, `${id}.js`));
    });
  });

  describe('for a page', () => {
    let site: Site;
    beforeAll(async () => {
      const outDir = join(scratch, 'pages');
      await bundleScripts(filesOf(inPages), outDir);
      site = await serveFolder(outDir);
      return () => site.close();
    });

    test.for(inPages)('$name runs', async ({ id, name }) => {
      const tab = await browser.open(`${site.url}${id}.html`, SMALL_WINDOW);
      await waitForEntry(tab, name);
      await expectNoErrors(tab);
    });
  });
});

describe('the examples', () => {
  test.for(readdirSync(join(projectRoot, 'examples')).filter((name) => !name.endsWith('.md')))(
    '%s runs',
    async (name) => {
      const path = join(projectRoot, 'examples', name);
      if (existsSync(join(path, 'server.ts'))) {
        const tab = await browser.open((await runInNode(join(path, 'server.ts')))!, SMALL_WINDOW);
        await tab.page.waitForURL(/room=/);
        await expectNoErrors(tab);
      } else if (!name.endsWith('.ts') || readFileSync(path, 'utf8').includes("'pixi.js'")) {
        await expectNoErrors(await browser.openSource(path, SMALL_WINDOW));
      } else {
        await runInNode(path);
      }
    },
  );
});

/** As GitHub makes them. */
function anchors(page: string) {
  return [...prose(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test.for(manualPages)('every link in %s leads somewhere', (page) => {
  const links = prose(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/(?:\]\(|src=")([^)"\s]+)/g);
  const broken = Array.from(links, ([, link]) => link).filter((link) => {
    if (/^[a-z]+:/.test(link)) return false;
    const [path, anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(join(projectRoot, target)) ||
      (anchor && target.endsWith('.md') && !anchors(target).includes(anchor))
    );
  });
  expect(broken).toEqual([]);
});
