import type { ServerResponse } from 'node:http';

/**
 * Small bodies are strings with one byte in each character: Node.js then writes head and body in one piece, and no
 * shared Buffer slab is kept alive. Large ones are Buffers, which are written without a copy.
 */
export type Bytes = string | Buffer;
const STRING_LIMIT = 16_000;

export function toBytes(binary: string): Bytes {
  return binary.length < STRING_LIMIT ? binary : Buffer.from(binary, 'latin1');
}

interface Answer {
  response: ServerResponse;
  status: number;
  headers: string[];
  body: Bytes | undefined;
}

let waiting: Answer[] = [];

function writeAll(): void {
  const answers = waiting;
  waiting = [];
  for (const { response, status, headers, body } of answers) {
    response.writeHead(status, headers);
    if (typeof body === 'string') {
      // Head and body leave as one plain write. With `end(body)` they would take the slower, gathering one.
      response.write(body, 'latin1');
      response.socket?.uncork();
      response.end();
    } else {
      response.end(body);
    }
  }
}

/**
 * Answers once this turn of the event loop has read all its sockets. Reading in a row and then writing in a row keeps
 * each half's code in the processor's cache and wakes the peer less often, which nearly doubles the rate under load.
 */
export function writeSoon(response: ServerResponse, status: number, headers: string[], body?: Bytes): void {
  if (waiting.push({ response, status, headers, body }) === 1) setImmediate(writeAll);
}
