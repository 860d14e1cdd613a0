import { Writable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../../src/server/log.js';

test('a log that nobody reads holds about 1 MB, and goes on once it is read', () => {
  let written = '';
  const stderr = new Writable({ write: (line, _encoding, done) => ((written = String(line)), done()) });
  const spy = vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr as typeof process.stderr);
  onTestFinished(() => spy.mockRestore());
  const log = createLogger();
  stderr.cork();
  for (let lines = 0; lines < 300; lines++) log.info({}, '.'.repeat(10_000));
  expect(stderr.writableLength / 2 ** 20).toBeCloseTo(1, 1);
  stderr.uncork();
  log.info({}, 'after');
  expect(written).toContain('after');
});
