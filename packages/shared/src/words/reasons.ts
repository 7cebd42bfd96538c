import { FACTION_NAMES, type Faction } from '../crucible/factions.ts';
import { t, tContent } from './translate.ts';

/** The words for each code with which the server says no. A `name` is the content's, and a `note` is the host's own. */
export const REASONS = {
  // Any request.
  serverFault: () => t('Something went wrong on the server.'),
  storageAway: () => t('The server cannot reach its database. Try again in a moment.'),
  shuttingDown: () => t('The server is shutting down.'),
  tooOften: (values: { what: string; source: string; seconds: number }) =>
    t(
      "Too many {what, select, new_profiles {new profiles} table_joins {table joins} replays {replays} map_checks {map checks} shared_maps {shared maps} reports {reports} recovery_codes {recovery codes} wrong_room_codes {wrong room codes} wrong_admin_tokens {wrong admin tokens} other {requests}} from {source, select, everyone {this server's visitors} proxy {visitors for whom the proxy gives no address in X-Forwarded-For} other {your address}}. Try again in {seconds} s.",
      values,
    ),
  tooMany: (values: { what: string; source: string; most: number }) =>
    t(
      'Too many {what, select, private_rooms {private rooms} tables {tables} other {connections}} from {source, select, proxy {visitors for whom the proxy gives no address in X-Forwarded-For} other {your address}}. The limit is {most}.',
      values,
    ),
  banned: () => t('You are banned from this server.'),
  bannedFor: (values: { note: string }) => t('You are banned from this server: {note}', values),
  nameNotAllowed: () => t('That name is not allowed here. Pick another.'),
  noSuchReplay: () => t('That replay has gone, or never was. A server keeps only its latest.'),
  replayAway: () => t('The process that may have that replay does not answer.'),

  // Rooms and their seats.
  outdated: () => t('The server runs another version of the game. Reload the page, or update the SDK.'),
  matchmakingAway: () => t('Matchmaking is out of reach. Try again in a moment.'),
  serverFull: () => t('The server is full. Try again in a moment.'),
  noSuchRoom: () => t('There is no room with that code. It may be mistyped, or the room may have closed.'),
  roomFull: () => t('That room is full.'),
  roomLocked: () => t('The room is locked. Ask its owner to unlock it.'),
  roomInUse: () => t('Someone is still in that room.'),
  ownerCloses: () => t("Only a room's owner can close it."),
  publicScreen: () => t('Only a private room has a big screen.'),
  ownersScreen: () => t("Only the room's owner can open its big screen."),
  roomWatchersFull: (values: { most: number }) =>
    t('A room takes {most, plural, one {# watcher} other {# watchers}} at most.', values),
  fightOver: () => t('That fight is over: its room closed, or the server was restarted.'),
  timedOut: (values: { seconds: number }) =>
    t('Your connection was down for more than {seconds, plural, one {# second} other {# seconds}}.', values),
  otherTab: () => t('You joined this room again in another tab.'),
  idle: () => t('You were idle for too long.'),
  ownerRemoved: () => t("The room's owner removed you."),
  hostRemoved: () => t('The host removed you.'),
  hostRemovedFor: (values: { note: string }) => t('The host removed you: {note}', values),
  hostClosed: () => t('The host closed this room.'),
  profileDeleted: () => t('Your profile has been deleted.'),

  // Profiles, and what they own.
  noSuchToken: () => t('This server has no profile with that token.'),
  noSuchRecoveryCode: () => t('No profile on this server has that recovery code.'),
  notForSale: ({ name }: { name: string }) => t('{name} is not for sale.', { name: tContent(name) }),
  notOwned: ({ name }: { name: string }) => t('You do not own {name}.', { name: tContent(name) }),
  costsCoins: (values: { name: string; price: number; held: number }) =>
    t('{name} costs {price, plural, one {# coin} other {# coins}}, and you have {held}.', {
      ...values,
      name: tContent(values.name),
    }),
  costsPills: (values: { name: string; price: number; held: number }) =>
    t('{name} costs {price, plural, one {# Pill} other {# Pills}}, and you have {held}.', {
      ...values,
      name: tContent(values.name),
    }),
  noSuchSkin: () => t('There is no such skin.'),
  wrongSlot: ({ name, slot }: { name: string; slot: string }) =>
    t('{name} is not a {slot, select, body {body} gun {gun} other {tag}} skin.', { name: tContent(name), slot }),
  noSuchCard: () => t('There is no such card.'),

  // Maps.
  noSuchMap: () => t('There is no such map. Its link may be mistyped, or it may have been removed.'),
  notYourMap: () => t('You have shared no such map.'),
  mapsAway: () => t('Shared maps are out of reach. Try again in a moment.'),
  sharingOff: () => t('The host has turned sharing off. Save the map as a file instead.'),
  tooManyMaps: (values: { most: number }) =>
    t('A profile may share {most, plural, one {# map} other {# maps}}. Delete one first.', values),
  mapTooLarge: (values: { kilobytes: number }) => t('A map may be {kilobytes} KB at most.', values),
  mapUnplayable: () => t('The map cannot be played.'),
  mapNameNotAllowed: () => t('The name of the map is not allowed here. Pick another.'),
  placeNameNotAllowed: () => t('The name of a place is not allowed here. Pick another.'),
  mapLacksFlags: (values: { mode: string }) =>
    t('The mode {mode} needs a map with a flag for team 1 and one for team 2.', values),
  mapLacksHill: (values: { mode: string }) => t('The mode {mode} needs a map with a hill.', values),
  mapLacksSpawns: (values: { teams: number }) =>
    t('That map has spawns for {teams, plural, one {# team} other {# teams}}.', values),
  missionLacks: (values: { what: string; id: string }) =>
    t(
      'The mission cannot be played on this map: there is no {what, select, objective {objective} item {item} area {area on the map} group {group on the map} door {door on the map} zombie {kind of zombie} other {area, group, character or pick-up}} "{id}".',
      values,
    ),
  missionKeptDoor: () =>
    t("The mission cannot be played on this map: it has a character's door or vault. In a mission, give a door an id."),
  missionLacksPickups: (values: { id: string; item: string; count: number; placed: number }) =>
    t(
      'The mission cannot be played on this map: nothing completes "{id}". It takes {count} of "{item}", the map has {placed}, and no character on the map gives it.',
      values,
    ),
  missionKeyShutIn: (values: { key: string; id: string }) =>
    t('The mission cannot be played on this map: the key "{key}" is behind its own door, "{id}".', values),
  missionDeadEnd: (values: { id: string }) =>
    t('The mission cannot be played on this map: no party can get to what completes "{id}".', values),

  // Conversations.
  tooHasty: () => t('Not so fast.'),
  nobodyNear: () => t('There is nobody of that name within earshot.'),
  walkedAway: () => t('You have walked out of earshot.'),
  needsProfile: () => t('Characters talk only to players with a profile. Join again to get one.'),
  noSuchChoice: () => t('There is no such choice.'),
  talkingElsewhere: ({ name }: { name: string }) =>
    t('You are talking to {name} somewhere else.', { name: tContent(name) }),
  storyFailed: ({ name }: { name: string }) =>
    t("{name} has lost the thread. The fault is in the story, and the host's log names it.", { name: tContent(name) }),
  lacksCoins: (values: { held: number; price: number }) => t('You cannot pay that. Coins: {held} of {price}.', values),
  lacksMedkits: (values: { held: number; price: number }) =>
    t('You cannot pay that. Medkits: {held} of {price}.', values),
  lacksItem: (values: { name: string; held: number; price: number }) =>
    t('You cannot pay that. {name}: {held} of {price}.', { ...values, name: tContent(values.name) }),
  notForSavings: () => t('What helps in a fight cannot be bought with savings.'),
  medkitsFull: (values: { most: number }) =>
    t('You can carry only {most, plural, one {# medkit} other {# medkits}}.', values),
  partyLacks: ({ name }: { name: string }) => t('You do not have enough: {name}.', { name: tContent(name) }),
  wrongAnswers: (values: { seconds: number }) => t('Too many wrong answers. Try again in {seconds} s.', values),
  partyWasFirst: () => t('Someone else in the party got there first.'),
  missionOver: () => t('The mission is over.'),
  missionPaused: () => t('The mission is paused.'),
  missionLeft: () => t('You have left.'),

  // The Crucible's tables, plays and decks.
  noCrucible: () => t('This server has no card game.'),
  tablesFull: () => t('Every table is in use. Try again in a moment.'),
  noSuchTable: () => t('There is no such table. It may have closed.'),
  tableFull: () => t('That table is full.'),
  tableWatchersFull: (values: { most: number }) =>
    t('That table has {most, plural, one {# watcher} other {# watchers}} already.', values),
  tableBegun: () => t('That table has begun without you.'),
  tableWentOn: () => t('The table has gone on without you.'),
  seatTaken: () => t('That seat is taken.'),
  seatGivenUp: () => t('That seat has been given up.'),
  deckUnsuited: () => t("That deck is not one of yours, or one of this faction's."),
  hostSetsUp: () => t('Only the host of a private table can set it up, between matches.'),
  hostStarts: () => t('Only the first to come to a private table can start it.'),
  notWatchable: () => t('Only a private table can be watched.'),
  nobodySeated: () => t('Somebody must take a seat first.'),
  matchBegun: () => t('The match has already begun.'),
  onlyWatching: () => t('You are watching.'),
  handPassed: () => t('Too late: that hand has moved on.'),
  notInHand: () => t('That card is not in this hand.'),
  roundOver: () => t('Too late: that round is over.'),
  memesDown: () => t('Too late: the Memes are down.'),
  alreadyPlayed: () => t('You have already played.'),
  openingFixed: () => t('Your Meme and your raise are down, and cannot be changed.'),
  cardNotHeld: () => t('You do not hold that card.'),
  needsMeme: () => t('Items go on a Meme. Stage one first.'),
  onlyItems: () => t('Only Items stack on a Meme.'),
  tooManyItems: (values: { most: number }) =>
    t('A Meme takes at most {most, plural, one {# Item} other {# Items}}.', values),
  needsRival: () => t('Face a rival.'),
  alreadyRaised: () => t('You have already raised in this match.'),
  tooDear: ({ cost, held, faction }: { cost: number; held: number; faction: Faction }) =>
    t('That comes to {cost} {currency}, and you have {held}.', {
      cost,
      held,
      currency: FACTION_NAMES[faction].currency,
    }),
  unknownCard: (values: { id: string }) => t('There is no card "{id}".', values),
  tooManyCopies: (values: { most: number; name: string }) =>
    t('A deck may have at most {most} of {name}.', { ...values, name: tContent(values.name) }),
  mixedFactions: () => t('A deck may have the cards of only one faction.'),
  deckSize: (values: { memes: number; items: number; hasMemes: number; hasItems: number }) =>
    t(
      'A deck is {memes, plural, one {# Meme} other {# Memes}} and {items, plural, one {# Item} other {# Items}}, and this has {hasMemes} and {hasItems}.',
      values,
    ),
  tooManyDecks: (values: { most: number }) =>
    t('You can keep {most, plural, one {# deck} other {# decks}}. Delete one first.', values),

  // The host's page.
  adminClosed: () => t('This route is closed. Set GUNCIRCLE_ADMIN_TOKEN to open it.'),
  wrongAdminToken: () => t('The admin token is missing or wrong.'),
  badTarget: () => t("The target must be a profile's id or an IP address."),
  noteTooLong: (values: { most: number }) =>
    t('The reason may be {most, plural, one {# byte} other {# bytes}} at most.', values),
  badAnnouncement: (values: { most: number }) =>
    t('The text must be one line of 1 to {most, plural, one {# character} other {# characters}}.', values),
  notConnected: (values: { target: string }) => t('Nobody is connected as {target}.', values),
  noSuchProfile: (values: { target: string }) => t('There is no profile {target}.', values),
  notBanned: (values: { target: string }) => t('{target} is not banned.', values),
  notMuted: (values: { target: string }) => t('{target} is not muted.', values),
  roomNotOpen: () => t('There is no such room.'),
  noSuchReport: () => t('There is no such report.'),
  noSuchSharedMap: () => t('There is no such shared map.'),
};
