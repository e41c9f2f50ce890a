// The limit for Node.js: one constant Buffer, fetched at the start, for every request.
import { createServer } from 'node:http';

const [port, source = ''] = process.argv.slice(2);
const body = Buffer.from(await (await fetch(source)).arrayBuffer());
const headers = { 'content-type': 'application/json; charset=utf-8', 'content-length': String(body.length) };

createServer((_request, response) => {
  response.writeHead(200, headers);
  response.end(body);
}).listen(Number(port), '127.0.0.1');
