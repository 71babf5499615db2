// The viewer and the marking page are served to this machine alone.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileProblem, InputError } from './input-error';

/** Listens on the port, or on a free one if that is busy, and gives the one that it got. */
export async function listenLocally(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE' && port !== 0) return listenLocally(server, 0);
    throw new InputError(`Cannot serve on port ${port}: ${fileProblem(error)}. Choose another with --port.`);
  }
}

export async function closeServer(server: Server): Promise<void> {
  server.close().closeAllConnections();
  await once(server, 'close');
}
