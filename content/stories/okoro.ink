// Marshal Okoro sets one job at a time. It counts from the handshake and ends with the life, so nothing that the
// player has done can be paid for twice.
INCLUDE player.ink

CONST ZOMBIES = 10
CONST PLAYERS = 2
CONST LEVELS = 5
CONST TOP_LEVEL = 45
CONST JOBS_FOR_BADGE = 5

VAR met = false
// "zombies", "players" or "level". Empty for none.
VAR job = ""
VAR job_life = 0
// The tally at which the job is done.
VAR goal = 0
VAR jobs_done = 0
VAR has_badge = false

-> start

=== start
{
- not met:
  ~ met = true
  Okoro. Marshal. There is no law out here, {player_name}, so I have had to make do with a budget.
  I name a job. You do it and come back alive. I pay. The middle part is where I lose people.
- job != "" and job_life != player_life:
  ~ job = ""
  You died, {player_name}. I took my hat off for a while. That job went with you, but there is always another.
- job != "" and remaining() <= 0:
  {&I know that look, {player_name}. That is a circle with a receipt.|Word got here before you did. I have the purse out.}
- job != "":
  {player_name}. You are early, or the job is late.
- has_badge:
  {player_name}. Bounty hunter. {jobs_done} jobs in the book, and I have started using the good ink.
- player_kills >= 5:
  {player_kills} kills this life. If I were an honest lawman, {player_name}, you would be on a poster.
- player_class != "":
  {player_name} the {player_class}. I knew one of those once. Fine shot. Made lovely orbs.
- else:
  {&Evening, {player_name}. It is always evening, under this hat.|{player_name}. The board is full and the day is long.}
}
-> menu

=== menu
+ {job == ""} [I'm looking for work.]
  One job at a time. It counts from the handshake, and you collect in the same life.
  -> board
+ {job != "" and remaining() <= 0} [The job's done.] -> pay
+ {job != "" and remaining() > 0} [How is my job going?]
  {
  - job == "zombies":
    Zombies, {remaining()} to go. They will not shoot themselves. I have waited.
  - job == "players":
    Players, {remaining()} to go. Look for the red rings. They will be looking for you.
  - else:
    I asked for level {goal}. I see level {player_level}. I am a patient man.
  }
  -> menu
+ {job != "" and remaining() > 0} [I want out of this job.]
  ~ job = ""
  Then you are out. No shame in it. The ground is covered in people who saw things through.
  -> menu
+ [What's my record?]
  {
  - has_badge:
    {jobs_done} jobs. There are three names on that page, and the other two are crossed out. Be careful, would you?
  - jobs_done == 0:
    A clean page. Finish {JOBS_FOR_BADGE} jobs and you earn the Bounty Hunter name tag. It is not sold. Juno has asked.
  - else:
    {jobs_done} done. {JOBS_FOR_BADGE - jobs_done} more and the Bounty Hunter name tag is yours. I have already ruled the lines.
  }
  -> menu
+ [Why do you do this?]
  {stopping:
  - I came here after a man who owed me eleven coins. By the time I found him he had turned green and lost interest.
  - People fight better with a reason. And they come back to tell me about it. It is a quiet outpost.
  - You have had my whole life story, {player_name}. It was two remarks long, and I am hoarse.
  }
  -> menu
+ [So long, Marshal.]
  {&Walk in the shade.|Come back round.|Keep a wall at your back, if you can work out which part that is.} # exit_conversation
  -> END

=== board
+ [Put down {ZOMBIES} zombies. (30 coins)]
  ~ take("zombies", player_zombies + ZOMBIES)
  {ZOMBIES} zombies, any size. Keep what falls out of them. They have been dead once already, so be thorough.
+ [Take out {PLAYERS} players. (50 coins)]
  ~ take("players", player_kills + PLAYERS)
  {PLAYERS} players. Any will do. They are all wanted for something, mostly by each other.
+ {next_level() <= TOP_LEVEL} [Reach level {next_level()}. (40 coins)]
  ~ take("level", next_level())
  Level {goal}, and breathing. I pay for it because I like to see something grow out here.
+ [Not just now.]
  The work will wait. Some of it is shambling this way.
- -> menu

=== pay
{
- job == "zombies":
  ~ player_coins += 30
  Thirty coins. The evening is that much quieter, and smells that much better. # give_item:coins:30 # repeat
- job == "players":
  ~ player_coins += 50
  Fifty coins. They are back on their feet already, but they have been given something to think about. # give_item:coins:50 # repeat
- else:
  ~ player_coins += 40
  Level {player_level}. Forty coins. I am not smiling, it is the way the beard hangs. # give_item:coins:40 # repeat
}
~ job = ""
~ jobs_done++
{jobs_done >= JOBS_FOR_BADGE and not has_badge:
  ~ has_badge = true
  From his coat he draws a small poster, lettered by hand. He has spelled your name right. # speaker:Narrator
  That makes {jobs_done}. You are a Bounty Hunter, {player_name}. Put it on in the Bunker, and let them read it on the way down. # give_item:bounty-hunter
}
-> menu

=== function take(kind, target)
~ job = kind
~ job_life = player_life
~ goal = target

=== function next_level()
~ return MAX(10, player_level + LEVELS)

=== function remaining()
{
- job == "zombies":
  ~ return goal - player_zombies
- job == "players":
  ~ return goal - player_kills
}
~ return goal - player_level
