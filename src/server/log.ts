import { format } from 'node:util';
import { pino } from 'pino';

/** As much of a pino logger as the server uses. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** JSON lines on standard error. */
export function createLogger(level = 'info'): Logger {
  return pino({ level }, process.stderr);
}

/** Colyseus logs as to a console. Its chatter is dropped, and its warnings join the structured log. */
export function colyseusLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const ignore = (): void => {};
  return {
    trace: ignore,
    debug: ignore,
    info: ignore,
    warn: (...parts) => log.warn({ from: 'colyseus' }, format(...parts)),
    error: (...parts) => log.error({ from: 'colyseus' }, format(...parts).split('\n')[0]),
  };
}
