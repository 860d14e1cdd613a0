import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { connect } from 'hitframe/client';
import { Replay } from 'hitframe/sync';
import { expect, onTestFinished, test } from 'vitest';
import { addPlay } from '../../src/cli/play.js';
import { addReplay } from '../../src/cli/replay.js';
import { runCli, startCli } from '../support/cli.js';
import { freePort, health, joinRoom, matchmake, metric, stillPlaying, until } from '../support/clients.js';
import { playSiege, startPlay, temporaryFolder } from '../support/play.js';

function stubPages() {
  const pages = temporaryFolder();
  for (const page of ['siege/index', 'siege/replay', 'barrow/index', 'hex-battle/index', 'cookbook/index']) {
    mkdirSync(join(pages, page, '..'), { recursive: true });
    writeFileSync(join(pages, `${page}.html`), page);
  }
  return { HITFRAME_PAGES: pages };
}

const text = async (url: string) => (await fetch(url)).text();
const onlyFileIn = (folder: string) => {
  expect(readdirSync(folder)).toHaveLength(1);
  return join(folder, readdirSync(folder)[0]);
};

/** What a command throws. It runs in this process, which costs far less than one of its own. */
async function failureOf(...args: string[]) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addPlay(program);
  addReplay(program);
  return program.parseAsync([...args, '--no-open'], { from: 'user' }).catch((error) => error);
}

test.for([
  [['--port', '70000'], 'a wrong call', '0 to 65535'],
  [['--max-rooms', '0'], 'a wrong call', '1 or more'],
  [['--public-address', 'https://example.com'], 'a wrong call', 'no scheme'],
  [['--host', ''], 'a fault', 'the host is empty'],
  [['--allow-origin', 'example'], 'a fault', '"example" is not an origin'],
  [['--record', 'package.json/replays'], 'a fault', 'cannot write replays to package.json/replays'],
  [['--redis', 'localhost'], 'a fault', 'must look like redis://'],
] as const)('play %j is %s, with one clear line', async ([flags, kind, cause]) => {
  const error = await failureOf('play', ...flags);
  expect(error.message.split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(error instanceof CommanderError).toBe(kind === 'a wrong call');
});

test('a wrong call has status 2, and no stack trace', async () => {
  const result = await runCli(['play', '--no-open', '--port', '70000']);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('0 to 65535') });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

test('a port that is in use is a clear error', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const { port } = taken.address() as AddressInfo;
  expect(await runCli(['play', '--no-open', '--port', String(port)])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `error: cannot listen on 127.0.0.1:${port}: the port is in use\n`,
  });
});

test('play serves both games, health, metrics and JSON logs on loopback, within its limits', async () => {
  const { url, output } = await startPlay(
    ['--max-rooms', '1', '--allow-origin', 'https://friend.example'],
    stubPages(),
  );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await text(url)).toBe('siege/index');
  expect(await text(`${url}hex-battle`)).toBe('hex-battle/index');
  expect(await text(`${url}barrow/`)).toBe('barrow/index');
  expect(await text(`${url}cookbook/`)).toBe('cookbook/index');
  expect(await text(`${url}healthz`)).toBe('{"status":"ok"}');
  expect((await fetch(`${url}..%2Fhex-battle/index.html`)).ok).toBe(false);

  const { connection } = await playSiege(url);
  await expect(playSiege(url)).rejects.toMatchObject({ reason: 'server-full' });
  for (const name of ['rooms', 'clients', 'refusals_total{reason="server-full"}']) {
    expect(await metric(url, `hitframe_${name}`), name).toBe(1);
  }
  for (const name of ['tick_seconds_count', 'sent_bytes_total', 'received_bytes_total']) {
    expect(await metric(url, `hitframe_${name}`), name).toBeGreaterThan(0);
  }
  expect(
    (await matchmake(url, `joinById/${connection.roomId}`, {}, { origin: 'https://friend.example' })).ok,
  ).toBe(true);
  await until(() => /"joined".*\n/.test(output.stderr));
  const logs = output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(logs).toContainEqual(expect.objectContaining({ msg: 'joined', room: connection.roomId }));

  // Each game has rooms, and a limit on them, of its own.
  const barrow = await connect({ url, game: 'barrow' });
  onTestFinished(() => barrow.leave());
  expect(barrow.replica.definitions.map(({ id }) => id)).toContain('king');
});

test('matches go on after the reader of the log has gone', async () => {
  const play = await startPlay();
  const player = await playSiege(play.url);
  await once(play.child.stderr.destroy(), 'close');
  await playSiege(play.url);
  await stillPlaying(player);
  expect((await play.stop()).status).toBe(0);
});

test.skipIf(!existsSync('/dev/full'))('a server whose output and log go to a full disk plays', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const full = openSync('/dev/full', 'w');
  const args = ['--import', 'tsx', 'src/cli/main.ts', 'play', '--port', String(port)];
  const play = spawn(process.execPath, args, { stdio: ['ignore', full, full] });
  closeSync(full);
  onTestFinished(() => void play.kill('SIGKILL'));
  await until(async () => play.exitCode !== null || (await health(url).catch(() => '')) === 'ok');
  await stillPlaying(await playSiege(url));
  play.kill();
  expect(await once(play, 'exit')).toEqual([0, null]);
});

test('SIGTERM tells the clients, finishes the replay, and exits with 0', async () => {
  const folder = join(temporaryFolder(), 'new folder');
  const play = await startPlay(['--record', folder]);
  const player = await playSiege(play.url);
  const watcher = await joinRoom(play.url, { roomId: player.connection.roomId, spectate: true });
  await stillPlaying(player);
  expect((await play.stop('SIGTERM')).status).toBe(0);
  await until(() => player.connection.closed && watcher.connection.closed);
  expect([player.connection.closed!.reason, watcher.connection.closed!.reason]).toEqual([
    'shutdown',
    'shutdown',
  ]);

  const replay = new Replay(readFileSync(onlyFileIn(folder)));
  expect(replay.truncated).toBe(false);
  expect(replay.end).toBeGreaterThanOrEqual(player.view.time - 1e-6);
});

test('a server killed during a recording leaves a replay that plays, and says that it is cut short', async () => {
  const folder = temporaryFolder();
  const play = await startPlay(['--record', folder]);
  const player = await playSiege(play.url);
  const [hero] = player.connection.replica.controls;
  // A view runs behind the host, and may be from before the pick.
  await until(() => player.view.unit(hero));
  await until(() => readdirSync(folder).some((name) => readFileSync(join(folder, name)).length > 0));
  const file = onlyFileIn(folder);
  const { time } = player.view;
  await until(() => new Replay(readFileSync(file)).end >= time);
  await play.stop('SIGKILL');
  await until(() => player.connection.status === 'reconnecting');

  const replay = new Replay(readFileSync(file));
  expect(replay.truncated).toBe(true);
  expect(replay.sample(replay.end).unit(hero)!.type).toBe('warrior');

  const viewer = startCli(['replay', file, '--no-open'], { env: stubPages() });
  onTestFinished(viewer.kill);
  const url = await viewer.url();
  expect(await text(url)).toBe('siege/replay');
  expect(Buffer.from(await (await fetch(`${url}replay.bin`)).arrayBuffer()).equals(readFileSync(file))).toBe(
    true,
  );
  expect(await viewer.stop()).toMatchObject({ status: 0, stderr: expect.stringContaining('is cut short') });
});

test.for([
  ['nothing.replay', 'no such file'],
  ['src', 'not a file'],
  ['package.json', 'replay'],
])('replay %s is a fault, with one clear line', async ([file, cause]) => {
  const error = await failureOf('replay', file);
  expect(error.message).toMatch(new RegExp(`^${file}: .*${cause}.*$`));
  expect(error).not.toBeInstanceOf(CommanderError);
});
