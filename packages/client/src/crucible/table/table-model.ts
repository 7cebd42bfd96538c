import type { TableConnection } from '@guncircle/sdk';
import type { RoundResult, TableRequest, TableView } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { batch, type Signal, signal } from '@preact/signals';
import { ChatModel } from '../../chat/chat-model.ts';
import { type Stored, stored } from '../../storage.ts';

/** A round whose animation has yet to complete. It holds all that it shows, so no later view can disturb it. */
export interface PendingReveal {
  key: string;
  round: RoundResult;
  view: TableView;
  /** One's Pills before this round. */
  pills: number;
}

export const isInPrivateLobby = ({ kind, match, draft }: TableView): boolean => kind === 'private' && !match && !draft;

/** The server's view as signals, and the animations that the page owes before it may show that view. */
export class TableModel {
  readonly view: Signal<TableView>;
  readonly deadline = signal<number | null>(null);
  readonly reconnecting = signal(false);
  readonly closed = signal(false);
  readonly refusal = signal<string | null>(null);
  readonly chat = new ChatModel();
  /** The first is playing. */
  readonly reveals = signal<PendingReveal[]>([]);
  private readonly connection: TableConnection;
  /** The key of the last animation to complete, so that a reload does not play it again. */
  private readonly revealed: Stored;
  private readonly stops: (() => void)[];

  constructor(connection: TableConnection) {
    this.connection = connection;
    this.revealed = stored('sessionStorage', `revealed.${connection.id}`);
    this.view = signal(connection.view);
    // A page that opens in the middle of a debate owes nothing for the round before, and needs its time.
    const { match } = connection.view;
    if (match && match.history.length < match.round.number)
      this.revealed.set(`${match.number}.${match.history.length}`);
    this.mirror();
    this.stops = [
      connection.changes.add(() => batch(() => this.mirror())),
      connection.notices.add((notice) => {
        if (notice.type === 'idle')
          this.refusal.value = t('Still there? Do something, or you leave the table in {seconds} s.', {
            seconds: notice.seconds,
          });
        else
          this.refusal.value = notice.type === 'shutdown' ? t('The server is stopping, and this table with it.') : null;
      }),
      this.chat.follow(connection),
      this.chat.announcement.subscribe((it) => {
        if (it) this.refusal.value = t('From the host: {text}', { text: it.text });
      }),
      connection.refusals.add((message) => {
        this.refusal.value = message;
      }),
    ];
  }

  /** Stops following the connection, which may outlast the page. */
  dispose(): void {
    for (const stop of this.stops) stop();
  }

  /** The rounds of this match whose animations are over. */
  get pastRounds(): RoundResult[] {
    const history = this.view.value.match?.history ?? [];
    return history.filter(({ number }) => this.reveals.value.every(({ round }) => round.number !== number));
  }

  send(request: TableRequest): void {
    this.refusal.value = null;
    this.connection.send(request);
  }

  completeReveal(): void {
    const [completed, ...rest] = this.reveals.value;
    if (completed) this.revealed.set(completed.key);
    this.reveals.value = rest;
    this.refusal.value = null;
  }

  private mirror(): void {
    const { view, deadline, status } = this.connection;
    if (view.match?.round.number !== this.view.value.match?.round.number) this.refusal.value = null;
    this.queueReveal(view);
    this.view.value = view;
    this.deadline.value = status === 'closed' ? null : deadline;
    this.closed.value = status === 'closed';
    this.reconnecting.value = status === 'reconnecting';
  }

  /** It goes by the history and not by the status, of which a page may miss any. */
  private queueReveal(view: TableView): void {
    const round = view.match?.history.at(-1);
    if (!view.match || !round) return;
    const key = `${view.match.number}.${round.number}`;
    if (key === (this.reveals.value.at(-1)?.key ?? this.revealed.get())) return;
    const previous = this.view.value;
    const earned =
      view.unsavedPills === 0 && view.you && view.match.pillRounds[view.you].includes(round.number) ? 1 : 0;
    // A page that has only just loaded has no earlier count to keep showing.
    const pills = previous === view ? Math.max(0, view.pills - earned) : previous.pills;
    this.reveals.value = [...this.reveals.value, { key, round, view, pills }];
  }
}
