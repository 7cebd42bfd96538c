// A stand-in for uWebSockets.js, written from its published types, over Node's server and ws. It keeps the habits that
// trip a caller up: buffers and requests die with their handler, a closed socket throws, a close is reported from inside
// the call, a bad frame cuts the line with no close code, and a port in use is shared unless that is ruled out.
const { createServer } = require('node:http');
const ipaddr = require('ipaddr.js');
const { WebSocketServer } = require('ws');

const EXCLUSIVE_PORT = 1;
const ABNORMAL = 1006;
const IDLE_MS = 10_000;
const CLOSING_MS = 4000;
const [BUFFERED, SENT, DROPPED] = [0, 1, 2];

const arrayBufferOf = (value) => Uint8Array.from(Buffer.from(value)).buffer;

function lend(value, use) {
  const buffer = arrayBufferOf(value);
  use(buffer);
  structuredClone(buffer, { transfer: [buffer] });
}

/** The same methods, which throw unless `isValid`. */
function guarded(what, isValid, methods) {
  const guard =
    (method) =>
    (...args) => {
      if (!isValid()) throw new Error(`Invalid access of ${what}.`);
      return method(...args);
    };
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, guard(method)]));
}

/** IPv6 is written in full, a mapped IPv4 address too. A closed socket has no address. */
function addressText({ destroyed, remoteAddress }) {
  if (destroyed || !remoteAddress) return '';
  return remoteAddress.includes(':') ? ipaddr.parse(remoteAddress).toFixedLengthString() : remoteAddress;
}

function responseOn(tcp, upgrade) {
  let isDone = false;
  let head = '';
  const finish =
    (action) =>
    (...args) => {
      isDone = true;
      action(...args);
      return response;
    };
  const response = guarded('a finished uWS.HttpResponse', () => !isDone, {
    getRemoteAddressAsText: () => arrayBufferOf(addressText(tcp)),
    writeStatus(status) {
      head ||= `HTTP/1.1 ${status}\r\n`;
      return response;
    },
    writeHeader(name, value) {
      response.writeStatus('200 OK');
      head += `${name}: ${value}\r\n`;
      return response;
    },
    end: finish((body = '', closeConnection = false) => {
      head ||= 'HTTP/1.1 200 OK\r\n';
      if (closeConnection) head += 'Connection: close\r\n';
      tcp.write(`${head}Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
      if (closeConnection) tcp.destroySoon();
    }),
    close: finish(() => tcp.destroy()),
    upgrade: finish(upgrade),
  });
  return { response, isDone: () => isDone };
}

function route(handler, incoming, upgrade) {
  const [, path, query] = /^([^?]*)\??(.*)$/s.exec(incoming.url);
  let isInHandler = true;
  const request = guarded('uWS.HttpRequest after its handler', () => isInHandler, {
    getUrl: () => path,
    getQuery: () => query,
    getHeader: (name) => incoming.headers[name] ?? '',
  });
  const { response, isDone } = responseOn(incoming.socket, upgrade);
  handler(response, request, {});
  isInHandler = false;
  if (!isDone()) throw new Error('A handler returned without an answer.');
}

function openSocket(line, tcp, userData, behavior) {
  const { maxBackpressure = 64 * 1024, closeOnBackpressureLimit = false } = behavior;
  let isOpen = true;
  const closed = (code, reason = '') => {
    if (!isOpen) return;
    isOpen = false;
    lend(reason, (buffer) => behavior.close?.(socket, code, buffer));
  };
  const cut = (reason) => {
    tcp.destroy();
    closed(ABNORMAL, reason);
  };
  const write = (send) => {
    if (maxBackpressure > 0 && line.bufferedAmount > maxBackpressure) {
      if (closeOnBackpressureLimit) tcp.destroy();
      return DROPPED;
    }
    send();
    return line.bufferedAmount > 0 ? BUFFERED : SENT;
  };
  const socket = {
    ...userData,
    getUserData: () => socket,
    ...guarded('closed uWS.WebSocket', () => isOpen, {
      getBufferedAmount: () => line.bufferedAmount,
      send: (message, binary = false) => write(() => line.send(Buffer.from(message), { binary })),
      ping: (message) => write(() => line.ping(message)),
      end(code, reason) {
        if (code) line.close(code, reason);
        else line.close();
        // The binary drops what comes now without parsing it.
        tcp.removeAllListeners('data').resume().end();
        closed(code, reason);
      },
      close: () => cut(),
    }),
  };
  for (const kind of ['message', 'ping', 'pong'])
    line.on(kind, (bytes, isBinary) => isOpen && lend(bytes, (buffer) => behavior[kind]?.(socket, buffer, isBinary)));
  line.on('close', (code, reason) => closed(code, reason));
  line.on('error', () => {});
  // Ahead of ws, which would send a close code.
  line._receiver.prependListener('error', ({ code }) =>
    cut(code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'Received too big message' : 'Received invalid WebSocket frame'),
  );
  behavior.open?.(socket);
}

function App() {
  const http = createServer({ maxHeaderSize: Number(process.env.UWS_HTTP_MAX_HEADERS_SIZE ?? 4096) });
  let answer = (response) => response.writeStatus('404 File Not Found').end();
  http.on('request', (incoming) => route(answer, incoming));
  http.on('connection', (tcp) => tcp.on('error', () => {}).setTimeout(IDLE_MS));
  const upgraded = new WeakSet();
  const everyPath = (pattern) => {
    if (pattern !== '/*') throw new Error('The stand-in knows only the pattern /*.');
  };
  const app = {
    any(pattern, handler) {
      everyPath(pattern);
      answer = handler;
      return app;
    },
    ws(pattern, behavior) {
      everyPath(pattern);
      const maxPayload = behavior.maxPayloadLength ?? 16 * 1024;
      const server = new WebSocketServer({ noServer: true, maxPayload, closeTimeout: CLOSING_MS });
      http.on('upgrade', (incoming, tcp, head) => {
        if (incoming.headers['sec-websocket-key']?.length !== 24) return route(answer, incoming);
        route(behavior.upgrade, incoming, (userData, key) => {
          upgraded.add(tcp);
          const headers = { upgrade: 'websocket', 'sec-websocket-version': '13', 'sec-websocket-key': key };
          server.handleUpgrade({ method: 'GET', headers }, tcp, head, (line) =>
            openSocket(line, tcp, userData, behavior),
          );
        });
      });
      return app;
    },
    filter(handler) {
      http.on('connection', (tcp) => {
        tcp.once('close', () => upgraded.has(tcp) || handler(responseOn(tcp).response, -1));
        handler(responseOn(tcp).response, 1);
      });
      return app;
    },
    listen(host, port, ...rest) {
      const done = rest.pop();
      const isExclusive = rest[0] === EXCLUSIVE_PORT;
      http.once('error', ({ code }) => done(code === 'EADDRINUSE' && !isExclusive && { http, port }));
      http.listen(port, host, () => done({ http, port: http.address().port }));
      return app;
    },
  };
  return app;
}

module.exports = {
  App,
  us_socket_local_port: ({ port }) => port,
  us_listen_socket_close: ({ http }) => void http.close(),
};
