import { format } from 'node:util';
import { pino } from 'pino';

/** As much of a pino logger as the server uses. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** A reader this far behind has stopped, and lines kept for it would fill the memory. */
const MAX_UNREAD_BYTES = 1024 * 1024;

const ignore = (): void => {};

/** JSON lines on standard error. Those that it cannot take are dropped, since matches matter more. */
export function createLogger(level = 'info'): Logger {
  const { stderr } = process;
  // With no listener, a full disk or a closed pipe ends the process.
  stderr.off('error', ignore).on('error', ignore);
  return pino({ level }, { write: (line) => stderr.writableLength < MAX_UNREAD_BYTES && stderr.write(line) });
}

/** A logger with its own failures dropped: there is nowhere left to report them. */
export function neverThrowing(log: Logger): Logger {
  const at =
    (level: keyof Logger) =>
    (fields: object, message: string): void => {
      try {
        log[level](fields, message);
      } catch {}
    };
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

/** Colyseus logs as to a console. Its chatter is dropped, and its warnings join the structured log. */
export function colyseusLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  return {
    trace: ignore,
    debug: ignore,
    info: ignore,
    warn: (...parts) => log.warn({ from: 'colyseus' }, format(...parts)),
    error: (...parts) => log.error({ from: 'colyseus' }, format(...parts).split('\n')[0]),
  };
}
