import { type ArenaHost, type Evening, isWatcher, NEW_EVENING, type Player, withResult } from '@guncircle/engine';
import type { MapDocument, MatchOrder, OwnerOrder } from '@guncircle/shared';
import { perSeconds } from '../per-second.ts';
import { resultsCsv } from '../results/results-csv.ts';
import type { Invitation, Invitations } from './invitations.ts';
import { type OwnedRoom, RoomOwnership } from './room-ownership.ts';
import type { Visit } from './visit.ts';

const RENEW_SECONDS = 45;
/** These make a world or a file, or are sent to everyone at once. */
const COSTLY: OwnerOrder['type'][] = ['start', 'restart', 'pause', 'export', 'lock', 'handOver'];

interface Ports extends Omit<OwnedRoom, 'store'> {
  code: string;
  host: ArenaHost;
  /** Null for a room that is not to outlast its process. */
  invitations: Invitations | null;
  findMap(id: string): Promise<MapDocument | undefined>;
  skillOf(player: Player, mode: string): number;
}

/** What a private arena has beyond a public one: an owner who gives orders, and an invitation that is kept stored. */
export class PrivateRoom {
  readonly ownership: RoomOwnership;
  private readonly ports: Ports;
  private readonly isTooMany = perSeconds(1, 30);
  private readonly isTooCostly = perSeconds(10, 12);
  private readonly isTooManyMaps = perSeconds(10, 30);
  private fetching: Promise<void> | undefined;
  private lastOwner: Visit | undefined;
  /** What the invitation last had of the lobby. */
  private stored: unknown[] = [];
  private seconds = 0;
  private isEnded = false;

  constructor(invitation: Invitation, ports: Ports) {
    this.ports = ports;
    this.ownership = new RoomOwnership(invitation, { ...ports, store: () => this.store() });
    this.store();
  }

  /** Anyone but the owner is ignored: they may have been the owner a moment ago. */
  obey(visit: Visit, order: OwnerOrder): void {
    const { ownership } = this;
    const { tell } = this.ports;
    if (!ownership.isOwner(visit)) return;
    if (this.isTooMany() || (COSTLY.includes(order.type) && this.isTooCostly())) tell(visit, { type: 'tooFast' });
    else if (order.type === 'remove') ownership.remove(order.player);
    else if (order.type === 'handOver') this.handOver(visit, order.player);
    else if (order.type === 'readmit') ownership.readmit(order.id);
    else if (order.type === 'lock') ownership.lock(order.isLocked);
    else if (order.type === 'export') tell(visit, { type: 'export', csv: resultsCsv(this.evening) });
    else this.pass(visit, order);
  }

  /** Without a lobby, it has only the result that is being shown. */
  private get evening(): Evening {
    const { lobby, world } = this.ports.host;
    return lobby?.evening ?? (world.round?.result ? withResult(NEW_EVENING, world.round.result) : NEW_EVENING);
  }

  private handOver(from: Visit, player: number): void {
    this.ownership.handOver(from, player);
    this.review();
  }

  /** Orders for the lobby wait their turn behind one whose map is being fetched. */
  private pass(visit: Visit, order: MatchOrder): void {
    const { host, tell, skillOf, findMap } = this.ports;
    const { lobby } = host;
    if (!lobby) return;
    const obey = (): void => lobby.obey(order, (person) => skillOf(person, lobby.settings.mode));
    const id = order.type === 'configure' && order.settings.map;
    if (!id && !this.fetching) {
      obey();
      return;
    }
    if (id && this.isTooManyMaps()) {
      tell(visit, { type: 'tooFast' });
      return;
    }
    const turn = Promise.resolve(this.fetching)
      .then(async () => {
        const map = id && (await findMap(id));
        if (id && !map) return tell(visit, { type: 'refused', reason: 'noSuchMap' });
        if (id && map) lobby.offerMap(id, map);
        obey();
      })
      .catch(() => tell(visit, { type: 'refused', reason: 'mapsAway' }))
      .finally(() => {
        if (this.fetching === turn) this.fetching = undefined;
      });
    this.fetching = turn;
  }

  /** Call when someone has come or gone. An owner who only watches starts the match, whoever is ready. */
  review(): void {
    const { ownership } = this;
    const { lobby } = this.ports.host;
    ownership.review();
    const { owner } = ownership;
    if (lobby) lobby.isHeld = owner !== undefined && isWatcher(owner.player);
    // A new owner has a button to start with, and none to take back being ready.
    if (owner && owner !== this.lastOwner) lobby?.hear(owner.player, { type: 'ready', isReady: false });
    this.lastOwner = owner;
  }

  everySecond(): void {
    this.ownership.count();
    this.review();
    if (++this.seconds % RENEW_SECONDS === 0) this.store();
    this.flush();
  }

  /** Stores what has changed in the lobby. */
  flush(): void {
    if (this.lobbyParts.some((part, index) => part !== this.stored[index])) this.store();
  }

  /** Its code then leads nowhere. */
  async end(): Promise<void> {
    this.isEnded = true;
    await this.ports.invitations?.end(this.ports.code);
  }

  private get lobbyParts(): unknown[] {
    const { lobby } = this.ports.host;
    return [lobby?.settings, lobby?.evening];
  }

  private store(): void {
    const { code, invitations, host } = this.ports;
    const { lobby } = host;
    this.stored = this.lobbyParts;
    if (this.isEnded) return;
    void invitations?.renew(code, {
      ...this.ownership.invitation,
      ...lobby?.settings,
      ...(lobby && { evening: lobby.evening }),
    });
  }
}
