import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';

const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is in use',
  EACCES: 'this user may not open that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'no such host',
};

export function hostAndPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Returns the port, which is news if 0 was asked for. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  // Node takes an empty host to mean every interface, which nobody should get by accident.
  if (host === '') throw new RangeError('the host is empty: give an address, or 0.0.0.0 for every interface');
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot listen on ${hostAndPort(host, port)}: ${CAUSES[code] ?? message}`, {
      cause: error,
    });
  }
  return (server.address() as AddressInfo).port;
}
