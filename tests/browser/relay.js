// Stands between the browsers and the program, on loopback, as the Wi-Fi would. It records all that passes.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A request and what came back, a character for each byte. The program takes one request to a connection. */
class Exchange {
  response = '';

  constructor(request) {
    this.request = request;
    this.route = request.split(' ')[1];
    this.body = bodyOf(request);
  }

  get status() {
    return Number(this.response.split(' ')[1]);
  }

  /** Of a stream: its greeting, and then its pictures. */
  get lines() {
    return [...this.response.matchAll(/^data: (.*)\n/gm)].map((match) => match[1]);
  }
}

export function bodyOf(message) {
  return message.slice(message.indexOf('\r\n\r\n') + 4);
}

function isWhole(request) {
  const length = Number(/^content-length: (\d+)/im.exec(request)?.[1] ?? 0);
  return request.includes('\r\n\r\n') && bodyOf(request).length >= length;
}

export class Relay {
  exchanges = [];
  #links = [];
  /** A test may put in their place what changes the bytes on their way. */
  onTheWayUp = (request) => request;
  onTheWayDown = (part) => part;

  /** Gives its own port. It also serves as a proxy, for the table alone. */
  async start(context, tablesPort) {
    this.tablesPort = tablesPort;
    const server = createServer((phone) => this.#hear(phone));
    context.after(() => {
      server.close();
      this.cut();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (this.port = server.address().port);
  }

  to(route) {
    return this.exchanges.filter((exchange) => exchange.route === route);
  }

  /** Sends it as a stranger would, and gives what comes back, as far as a stream's first line. */
  async send(request) {
    const exchange = new Exchange(request);
    const table = connect(this.tablesPort, '127.0.0.1').setEncoding('latin1');
    table.write(request, 'latin1');
    for await (const part of table) {
      exchange.response += part;
      if (exchange.lines.length > 0) {
        break;
      }
    }
    // A refusal for haste would prove nothing.
    return exchange.status === 429 ? this.send(request) : exchange;
  }

  /** Slips a line into every stream that is open. */
  inject(line) {
    for (const { phone, exchange } of this.#links) {
      if (exchange?.route === '/events' && phone.writable) {
        phone.write(`data: ${line}\n\n`, 'latin1');
      }
    }
  }

  cut() {
    this.#links.forEach(({ phone }) => phone.destroy());
  }

  /** The links that there are stay open, and carry nothing more to the phones. */
  goSilent() {
    this.#links.forEach((link) => (link.isSilent = link.exchange !== undefined));
  }

  #hear(phone) {
    const link = { phone };
    this.#links.push(link);
    let request = '';
    phone.on('error', () => phone.destroy());
    phone.setEncoding('latin1').on('data', (part) => {
      request += part;
      if (!link.exchange && isWhole(request)) {
        link.exchange = new Exchange(request.replace(/^(\w+ )http:\/\/[^/]+/, '$1'));
        /^host: table\.test:/im.test(request) ? void this.#pass(link) : phone.destroy();
      }
    });
  }

  async #pass(link) {
    const { phone, exchange } = link;
    this.exchanges.push(exchange);
    const request = await this.onTheWayUp(exchange.request);
    const table = connect(this.tablesPort, '127.0.0.1').setEncoding('latin1');
    table.write(request, 'latin1');
    table.on('data', (part) => {
      exchange.response += part;
      if (!link.isSilent) {
        phone.write(this.onTheWayDown(part), 'latin1');
      }
    });
    table.on('error', () => phone.destroy()).on('end', () => link.isSilent || phone.end());
    phone.on('close', () => table.destroy());
  }
}
