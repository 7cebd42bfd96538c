import { type LobbyState, type Member, MISSION, type MissionListing, teamName } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { TeamLabel } from '../match/teams.tsx';
import { PersonButton } from '../rooms/person-button.tsx';
import { useFetched } from '../ui/use-fetched.ts';

/** Who is here, in which team, and whether they are ready. */
export function Lineup({ game, lobby: { settings, ready } }: { game: Game; lobby: LobbyState }): JSX.Element {
  const { connection, hud, ownership } = game;
  const { sides } = hud.match.value;
  const missions = useFetched<MissionListing[]>('missions').value;
  const takesBots = settings.mode !== MISSION || missions?.find(({ id }) => id === settings.mission)?.guns;
  const people = hud.members.value;
  const membersOf = (team: number): Member[] => people.filter((person) => person.team === team);
  const taken = [...new Set(people.map(({ team }) => team))].filter(Boolean);
  const newSquad = Array.from({ length: taken.length + 1 }, (_, index) => index + 1).find(
    (team) => !taken.includes(team),
  );
  const teams =
    sides === 'teams'
      ? Array.from({ length: settings.teams }, (_, index) => index + 1)
      : sides === 'squads'
        ? [...taken, newSquad as number].sort((a, b) => a - b)
        : [];
  const open = teams.filter((team) => sides === 'teams' || membersOf(team).length < settings.squad);
  const list = (label: string, members: Member[]): JSX.Element => (
    <ul aria-label={label}>
      {members.map((person) => {
        const isOwner = person.name === ownership.value?.ownerName;
        const isReady = ready.includes(person.id);
        const content = (
          <>
            <bdi>{person.name}</bdi>
            <small class={isReady ? 'ready' : undefined}>
              {isOwner ? tContext('of a room', 'owner') : isReady ? t('✓ ready') : ''}
            </small>
          </>
        );
        return (
          <li key={person.id} aria-current={person.id === hud.playerId}>
            {person.id === hud.playerId ? (
              <div>{content}</div>
            ) : (
              <PersonButton game={game} person={person} teams={open}>
                {content}
              </PersonButton>
            )}
          </li>
        );
      })}
    </ul>
  );
  return (
    <section class="lineup" aria-label={t('Players')}>
      <div class="teams">
        {teams.length === 0 && (
          <div class="everyone">
            <h3>{t('{count, plural, one {# player} other {# players}}', { count: people.length })}</h3>
            {list(t('Players'), people)}
          </div>
        )}
        {teams.map((team) => (
          <div key={team}>
            <header>
              <h3>
                <TeamLabel sides={sides} team={team} />
              </h3>
              {!hud.isWatcher && team !== hud.team.value && open.includes(team) && (
                <button
                  type="button"
                  aria-label={t('Join {team}', { team: teamName(sides, team) })}
                  onClick={() => connection.order({ type: 'team', team })}
                >
                  {t('Join')}
                </button>
              )}
            </header>
            {list(teamName(sides, team), membersOf(team))}
          </div>
        ))}
      </div>
      {teams.length > 0 && ownership.value?.isYours && (
        <div class="actions">
          <button type="button" onClick={() => connection.order({ type: 'shuffle' })}>
            {tContext('the teams', 'Shuffle')}
          </button>
          <button type="button" onClick={() => connection.order({ type: 'balance' })}>
            {t('Balance by skill')}
          </button>
        </div>
      )}
      {settings.bots > 0 && takesBots && (
        <p>
          {t('{count, plural, one {# bot} other {# bots}} will join when the match starts.', { count: settings.bots })}
        </p>
      )}
    </section>
  );
}
