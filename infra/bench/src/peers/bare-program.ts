// The limit for Node.js: one constant answer, with rest's headers and rest's way of writing, and nothing else.
import { createServer } from 'node:http';
import { toBytes, writeSoon } from '@taotao/rest/write-soon';
import { request } from 'undici';

const ADDED_BY_NODE = ['date', 'connection', 'keep-alive'];

const [port, source = ''] = process.argv.slice(2);
// The second answer is a warm one.
await (await request(source)).body.dump();
const answer = await request(source);
const body = toBytes(Buffer.from(await answer.body.arrayBuffer()).toString('latin1'));
const headers = Object.entries(answer.headers).flatMap(([name, value]) =>
  ADDED_BY_NODE.includes(name) ? [] : [name, String(value)],
);

createServer((_request, response) => writeSoon(response, 200, headers, body)).listen(Number(port), '127.0.0.1');
