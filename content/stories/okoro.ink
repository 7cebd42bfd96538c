// Marshal Okoro sets one job at a time. The game counts it from the handshake, so nothing that the player has done
// can be paid for twice.
INCLUDE player.ink

CONST ZOMBIES = 10
CONST PLAYERS = 2
CONST LEVELS = 5
CONST TOP_LEVEL = 45
CONST JOBS_FOR_BADGE = 5

VAR met = false
// "zombies", "players" or "level". Empty for none.
VAR job = ""
// Set by the game: "", "open", "done", or "lost" if its life ended first.
VAR player_task = ""
VAR player_task_left = 0
// The jobs that were given up, and the life in which they stay off the board.
VAR dropped = ""
VAR dropped_life = 0
VAR jobs_done = 0
VAR has_badge = false

-> start

=== start
{
- not met:
  ~ met = true
  Okoro. Marshal. There is no law out here, {player_name}, so I have had to make do with a budget.
  I name a job. You live long enough to do it. I pay. The middle part is where I lose people.
- job != "" and player_task != "open" and player_task != "done":
  ~ job = ""
  I shook hands with your last circle, {player_name}, and this is a new one. That job has lapsed, but there is always another. # end_task
- job != "" and player_task == "done":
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
  One job at a time. It counts from the handshake, and must be done in this life. Once it is done, the pay will keep.
  -> board
+ {job != "" and player_task == "done"} [The job's done.] -> pay
+ {job != "" and player_task != "done"} [How is my job going?]
  {
  - job == "zombies":
    Zombies, {player_task_left} to go. They will not shoot themselves. I have waited.
  - job == "players":
    Players, {player_task_left} to go. Look for the red rings. They will be looking for you.
  - else:
    I asked for level {player_level + player_task_left}. I see level {player_level}. I am a patient man.
  }
  -> menu
+ {job != "" and player_task != "done"} [I want out of this job.] -> give_up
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
+ {on_offer("zombies")} [Put down {ZOMBIES} zombies. (30 coins)]
  ~ job = "zombies"
  {ZOMBIES} zombies, any size. Keep what falls out of them. They have been dead once already, so be thorough. # start_task:zombies:{ZOMBIES}
+ {on_offer("players")} [Take out {PLAYERS} players. (50 coins)]
  ~ job = "players"
  {PLAYERS} players. Any will do. They are all wanted for something, mostly by each other. # start_task:players:{PLAYERS}
+ {on_offer("level") and next_level() <= TOP_LEVEL} [Reach level {next_level()}. (40 coins)]
  ~ job = "level"
  Level {next_level()}, and breathing. I pay for it because I like to see something grow out here. # start_task:level:{MIN(next_level(), TOP_LEVEL)}
+ [Not just now.]
  The work will wait. Some of it is shambling this way.
- {job != "":
  ~ player_task = "open"
}
-> menu

=== give_up
Think first. What you have done so far goes unpaid, and I will not offer you that job again in this life.
+ [I'll see it through.]
  That is the spirit. It is also what they all say.
+ [I'm sure. Strike it out.]
  {dropped_life != player_life:
    ~ dropped = ""
  }
  ~ dropped += job
  ~ dropped_life = player_life
  ~ job = ""
  Then you are out. No shame in it. The ground is covered in people who saw things through. # end_task
- -> menu

=== pay
{
- job == "zombies":
  ~ player_coins += 30
  Thirty coins. The evening is that much quieter, and smells that much better. # give_item:coins:30 # repeat # end_task
- job == "players":
  ~ player_coins += 50
  Fifty coins. They are back on their feet already, but they have been given something to think about. # give_item:coins:50 # repeat # end_task
- else:
  ~ player_coins += 40
  Level {player_level}. Forty coins. I am not smiling, it is the way the beard hangs. # give_item:coins:40 # repeat # end_task
}
~ job = ""
~ jobs_done++
{jobs_done >= JOBS_FOR_BADGE and not has_badge:
  ~ has_badge = true
  From his coat he draws a small poster, lettered by hand. He has spelled your name right. # speaker:Narrator
  That makes {jobs_done}. You are a Bounty Hunter, {player_name}. Put it on in the Bunker, and let them read it on the way down. # give_item:bounty-hunter
}
-> menu

=== function on_offer(kind)
~ return dropped_life != player_life or dropped !? kind

=== function next_level()
~ return MAX(10, player_level + LEVELS)
