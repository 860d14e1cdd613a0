import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startProgram } from '../../test/support/cli.js';
import { findOnPath } from '../chromium.js';
import { Bidi } from './bidi.js';
import { Tab } from './tab.js';

const PREFERENCES = {
  // It makes no requests of its own, and the pages are at 127.0.0.1.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  // WebGL in software, at a pace that leaves a core free.
  'webgl.force-enabled': true,
  'layout.frame_rate': 15,
  'dom.ipc.processPrelaunch.enabled': false,
};

export interface Firefox {
  version: string;
  newTab(): Promise<Tab>;
  close(): Promise<void>;
}

/** The system's Firefox, with a new profile in that folder. */
export async function launchFirefox(profile: string): Promise<Firefox> {
  const program = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  if (!program) throw new Error('Firefox was not found. Install firefox-esr, or set FIREFOX_PATH.');
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error('Firefox has no WebGL without a display. Put `xvfb-run -a` before the command.');
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await mkdir(profile);
  await writeFile(join(profile, 'user.js'), lines.join(''));

  const flags = ['--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = startProgram(program, flags);
  process.on('exit', () => firefox.child.kill());
  const bidi = await Bidi.open(`${await firefox.printed(/ws:\/\/\S+(?=\s)/)}/session`);
  const { capabilities } = await bidi.send<{ capabilities: { browserVersion: string } }>('session.new', {
    capabilities: {},
  });
  await bidi.send('session.subscribe', { events: ['log.entryAdded'] });
  return {
    version: capabilities.browserVersion,
    async newTab() {
      const { context } = await bidi.send<{ context: string }>('browsingContext.create', { type: 'tab' });
      return new Tab(bidi, context);
    },
    async close() {
      await bidi.send('browser.close', {});
      await firefox.exited;
    },
  };
}
