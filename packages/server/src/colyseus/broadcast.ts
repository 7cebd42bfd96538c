import { matchMaker } from '@colyseus/core';

/** Reaches every process, this one too. A message is lost while Redis is away. */
export const publish = (topic: string, message: unknown): void => void matchMaker.presence.publish(topic, message);

export async function subscribe<Message>(topic: string, hear: (message: Message) => void): Promise<void> {
  await matchMaker.presence.subscribe(topic, hear);
}
