import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';

/** Where Colyseus sends a call to a room or a process. */
const CALL_TOPIC = /^(\$|p:)/;
/** An answer to such a call: Colyseus's code for an error, and its word for a timeout. */
const TIMED_OUT = [1, 'ipc_timeout'];

/** A room awaits these as players come and go, and a fight must not wait for Redis. The heartbeat restores what is lost. */
export class UnawaitedDriver extends RedisDriver {
  override async update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return unawaited(super.update(...args));
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    return unawaited(super.persist(room));
  }

  override async remove(roomId: string): Promise<boolean> {
    return unawaited(super.remove(roomId));
  }

  /** Colyseus shares one read among queries, and would keep a failed one for good. The heartbeat's query clears it. */
  override query(...args: Parameters<RedisDriver['query']>): ReturnType<RedisDriver['query']> {
    return super.query(...args).catch((error) => {
      Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
      throw error;
    });
  }

  /** The connection is the presence's to close. */
  override async shutdown(): Promise<void> {}
}

function unawaited(write: Promise<unknown>): boolean {
  write.catch(() => {});
  return true;
}

export class Presence extends RedisPresence {
  /** A call that nobody heard times out now. Colyseus would keep a player waiting 2 s for a dead process, and twice. */
  override async publish(topic: string, data: unknown = false): Promise<void> {
    const hearers = await this.pub.publish(topic, JSON.stringify(data));
    if (hearers > 0 || !CALL_TOPIC.test(topic)) return;
    const [, callId] = data as [method: string, callId: string];
    this.subscriptions.emit(`ipc:${callId}`, TIMED_OUT);
  }

  override shutdown(): void {}

  /** Unlike Colyseus's shutdown, this does not wait for a Redis that is away. */
  disconnect(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
