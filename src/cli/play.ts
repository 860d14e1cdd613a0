import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadOnlineGames, shippedGames } from './games.js';
import { pageFolder } from './package-files.js';
import { announce, parsePort, untilSignalled } from './serving.js';

interface PlayFlags {
  port?: number;
  host?: string;
  redis?: string;
  publicAddress?: string;
  record?: string;
  maxRooms?: number;
  allowOrigin?: string[];
  logLevel: string;
  open: boolean;
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a whole number, 1 or more.');
}

function parsePublicAddress(text: string): string {
  if (!text.includes('://') && URL.canParse(`ws://${text}`)) return text.replace(/\/$/, '');
  throw new InvalidArgumentError('It is host[:port][/path], with no scheme.');
}

async function play({ allowOrigin, logLevel, open, ...flags }: PlayFlags): Promise<void> {
  const games = shippedGames();
  // The root comes last, so that it hides no other page.
  const pages = Object.fromEntries(
    games.toSorted((a, b) => b.path.length - a.path.length).map(({ name, path }) => [path, pageFolder(name)]),
  );
  const online = await loadOnlineGames();
  const { serve } = await import('../server/index.js');
  const { createLogger } = await import('../server/internal.js');
  const logger = createLogger(logLevel);
  const options = { ...flags, allowOrigins: allowOrigin, pages, logger };

  const server = await serve(online, options).catch((error: Error) => {
    // Someone who named no address just wants to play, on whatever port is free.
    const portIsTaken = (error.cause as NodeJS.ErrnoException | undefined)?.code === 'EADDRINUSE';
    if (!portIsTaken || (flags.port ?? flags.host ?? flags.redis) !== undefined) throw error;
    return serve(online, { ...options, port: 0 });
  });
  const signalled = untilSignalled();
  for (const { title, path } of games) announce(title, server.url + path.slice(1), open && path === '/');

  logger.info({ signal: await signalled }, 'shutting down');
  await server.close();
  // Colyseus leaves timers behind, for seats that were reserved and never taken.
  process.exit(0);
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description(
      'Serve Siege at /, Barrow at /barrow/, the hex battle at /hex-battle/, the cookbook at /cookbook/, /healthz and /metrics.',
    )
    .option('--port <number>', 'the port, or 0 for any free one (default: 2567)', parsePort)
    .option('--host <address>', 'the address to bind; 0.0.0.0 lets other machines in (default: 127.0.0.1)')
    .option('--redis <url>', 'share rooms with other processes through this Redis')
    .option(
      '--public-address <address>',
      'where clients reach this very process, as host[:port][/path]',
      parsePublicAddress,
    )
    .option('--record <folder>', "write each match's replay there as it is played")
    .option('--max-rooms <count>', 'the most matches that this process runs (default: 100)', parseCount)
    .option('--allow-origin <origin...>', "let another origin's pages play here, or * for all")
    .addOption(
      new Option('--log-level <level>', 'the least that is logged, as JSON lines on standard error')
        .choices(['info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .option('--no-open', 'do not open a browser')
    .action(play);
}
