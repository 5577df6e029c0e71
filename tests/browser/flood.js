// flood.js PORT: until either is stopped, keeps the benchmark's server on loopback busy with all that it must refuse.

import { connect } from 'node:net';

const port = Number(process.argv[2]);
const head = `HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n`;
const requests = [
  `GET / ${head}\r\n`,
  `GET / ${head}X: ${'x'.repeat(9000)}`,
  `POST /join ${head}Content-Length: 5000000\r\n\r\n`,
];
const start = performance.now();
let count = 0;

function keepSending(bytes) {
  // From an address of its own, as another device would have.
  const socket = connect({ port, host: '127.0.0.1', localAddress: '127.0.0.2' }, () => socket.write(bytes)).resume();
  socket.on('error', (error) => error.code === 'ECONNREFUSED' && process.exit());
  socket.on('close', () => keepSending(bytes));
  ++count;
}

[...requests, ...requests, ...requests, ...Array(100).fill('GET / HT')].forEach(keepSending);
process.on('SIGTERM', () => {
  console.log(`the flood: ${Math.round((count * 1000) / (performance.now() - start))} connections a second`);
  process.exit();
});
