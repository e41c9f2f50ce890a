import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface TcpProxy {
  port: number;
  /** Passes nothing on until `release`, and keeps sockets open, as a lost route does. */
  block(): void;
  release(): void;
  close(): void;
}

/** Forwards a loopback port. `block` applies to connections whose caller's first bytes pass `isAffected`. */
export async function startProxy(
  target: number,
  isAffected = (_firstBytes: Buffer): boolean => true,
): Promise<TcpProxy> {
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;

  const server = createServer({ noDelay: true }, (caller) => {
    const callee = connect({ host: '127.0.0.1', port: target, noDelay: true });
    let affected: boolean | undefined;
    caller.once('data', (bytes: Buffer) => {
      affected = isAffected(bytes);
    });
    const pass = (step: () => void): void => void (held && affected ? held.push(step) : step());
    for (const [from, to] of [
      [caller, callee],
      [callee, caller],
    ] as const) {
      sockets.add(from);
      from.on('data', (bytes) => pass(() => to.write(bytes)));
      // `close` follows, and ends the other side.
      from.on('error', () => {});
      from.on('close', () => {
        sockets.delete(from);
        pass(() => to.end());
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    block() {
      held ??= [];
    },
    release() {
      for (const step of held ?? []) step();
      held = undefined;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
