import { maxHeaderSize } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** It installs the release of uWebSockets.js that Colyseus has chosen. */
const UWS_PACKAGE = '@colyseus/uwebsockets-transport';

// The package is optional, so these are our own types for the parts that we use.

/** Every method but the first throws once the `close` handler has been called. */
export interface NativeSocket<Data = unknown> {
  getUserData(): Data;
  getBufferedAmount(): number;
  send(message: Uint8Array, isBinary: boolean): number;
  ping(): number;
  end(code?: number, reason?: string): void;
  close(): void;
}

export interface NativeResponse {
  getRemoteAddressAsText(): ArrayBuffer;
  writeStatus(status: string): this;
  writeHeader(name: string, value: string): this;
  end(body: string, closeConnection: boolean): this;
  close(): this;
  upgrade(data: object, key: string, protocol: string, extensions: string, context: object): void;
}

interface NativeRequest {
  getUrl(): string;
  getQuery(): string | undefined;
  getHeader(lowerCaseName: string): string;
}

/** A buffer is valid only until its handler returns. */
export interface Behavior<Data> {
  maxPayloadLength: number;
  maxBackpressure: number;
  closeOnBackpressureLimit: boolean;
  idleTimeout: number;
  sendPingsAutomatically: boolean;
  upgrade(response: NativeResponse, request: NativeRequest, context: object): void;
  open(socket: NativeSocket<Data>): void;
  message(socket: NativeSocket<Data>, message: ArrayBuffer): void;
  ping(socket: NativeSocket<Data>, message: ArrayBuffer): void;
  pong(socket: NativeSocket<Data>, message: ArrayBuffer): void;
  close(socket: NativeSocket<Data>, code: number, reason: ArrayBuffer): void;
}

interface NativeApp {
  ws<Data>(pattern: string, behavior: Behavior<Data>): this;
  any(pattern: string, handler: (response: NativeResponse) => void): this;
  filter(handler: (response: NativeResponse, change: number) => void): this;
  listen(host: string, port: number, options: number, done: (listening: object | false) => void): this;
}

export interface UwsLibrary {
  App(): NativeApp;
  us_socket_local_port(listening: object): number;
  us_listen_socket_close(listening: object): void;
}

/** Loads the binary alone. In a global install, Colyseus's own wrapper would bring a second Colyseus, with no rooms. */
export function loadUws(): UwsLibrary {
  const require = createRequire(import.meta.url);
  // Node looks inside each of these, where a global install puts the binary, and then beside it.
  const paths = require.resolve.paths(UWS_PACKAGE)?.map((folder) => join(folder, UWS_PACKAGE));
  let file: string;
  try {
    file = require.resolve('uWebSockets.js', { paths });
  } catch {
    throw new Error(
      `--transport uws needs one more package: npm install ${UWS_PACKAGE}@0.18 (with --global, if guncircle was installed so)`,
    );
  }
  // Its own limit is a quarter of Node's, and a browser sends the cookies of every server on this host.
  process.env.UWS_HTTP_MAX_HEADERS_SIZE ??= String(maxHeaderSize);
  try {
    return require(file);
  } catch (error) {
    // The cause, such as a glibc that is too old, comes after the first line.
    const cause = (error as Error).message.split('\nRequire stack:')[0]?.replace(/\s+/g, ' ').trim();
    throw new Error(`uWebSockets.js cannot run here, though --transport ws can. ${cause}`);
  }
}
