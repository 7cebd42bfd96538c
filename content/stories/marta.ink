// Sergeant Marta teaches the game. What she says must agree with docs/playing.md.
INCLUDE player.ink
INCLUDE controls.ink

VAR met = false
VAR issued = false
VAR last_life = 0

-> start

=== start
{
- not met:
  {player_name}, is it? Sergeant Marta. I turn circles into veterans. It's the same shape, but it lasts longer.
  Nobody fires or gets hurt in an outpost, so breathe. Then ask me things.
- player_kills >= 3:
  {player_kills} kills on one life, {player_name}. I'm telling everyone I trained you. Don't contradict me.
- player_level >= 25:
  Level {player_level}! I remember when you were this big. Well. Roughly that big.
- last_life != player_life:
  {&New circle, same {player_name}. I'd know that outline anywhere.|Fresh off the line, and you didn't wipe your feet.|There you are. I was about to give your peg away.}
- player_class != "":
  {player_name} the {player_class}. It suits you. Stand up straight, if that applies.
- else:
  {&Still in one piece, {player_name}. That's my favourite number of pieces.|At ease, {player_name}. Rounder than that. Good.}
}
~ met = true
~ last_life = player_life
-> menu

=== menu
+ {not issued} [Got anything for a new recruit?] -> kit
+ {issued} [What should I do next?] -> advice
+ [Teach me to fight.]
  {&Lesson one is free. So are the rest. Pick.|Gladly. It's cheaper than sweeping you up.}
  -> fighting
+ [Tell me about this place.]
  {&Four walls, no winner, and the neighbours bite. Which part?|Home sweet crossfire. Which part?}
  -> place
+ [What's your story, Sergeant?] -> herself
+ [Moving out.]
  {&Keep moving, fire in bursts, come back alive. Two out of three is a pass.|Off you roll.|Dismissed. And eat something. An orb, anything.} # exit_conversation
  -> END

=== kit
{player_medkits >= 2:
  Two medkits is all anyone can carry, and you have them. Use one, then come back for your welcome kit.
  -> menu
}
~ issued = true
~ player_medkits++
~ player_coins += 25
One medkit. {press(player_key_medkit, "Medkit")} and it heals half your health. You can carry two, and you lose them when you die, so don't save it for best. # give_item:medkit
And 25 coins. Those outlast you. They buy skins in the Bunker, which stop no bullets but look lovely in the attempt. # give_item:coins:25
-> menu

=== advice
{
- player_level < 5:
  Eat orbs, break crates, pick on slow zombies. At level 5 you choose a class and get a gun I'm not embarrassed by.
- player_class == "":
  Level {player_level} and no class? {press(player_key_branch, "one")}, recruit! Soldier for a rifle, Brawler for a shotgun, Scout for an SMG.
- player_level < 10:
  Push on to level 10 for your next class. Mind, that's also when the bots stop being polite.
- player_level < 25:
  Your last class comes at level 25. Choose your fights till then. A patient {player_class} is an old {player_class}.
- else:
  Stay alive. Half your XP spills when you die, and by now you look like a piñata to these people.
}
{not door_open("server_room"):
  And look in on Alex. Ask about his logs. Nobody ever does, and he has a door he's dying to be talked out of.
- else:
  And see Marshal Okoro. If you must shoot things, you may as well be paid.
}
-> menu

=== fighting
+ [Moving and shooting.]
  {player_device == "touch":
    Left thumb moves. Right thumb aims, and fires when you push it out. The buttons by your ammunition reload and swap guns.
  - else:
    {player_key_move} to move, {player_key_aim} to aim, {player_key_fire} to fire. {player_key_reload} reloads, and {player_key_gun} swaps guns once you have two.
  }
  Every shot turns your gun aside and shoves you backwards. Short bursts. You're making a point, not a speech.
+ [Getting stronger.]
  Orbs and kills give XP, and each level gives a point. {press(player_key_upgrade, "a stat")} to spend it, up to seven in each.
  At levels 5, 10 and 25, you are offered classes. {press(player_key_branch, "one")} to pick. You keep every gun and bonus along the way.
+ [Staying alive.]
  Three seconds unharmed and you start to heal. In a hurry? {press(player_key_medkit, "Medkit")} to patch up. Running away is a medical procedure.
  Green grass hides you until you fire or they come close. Blue waves nearly halve your speed. Let the other fellow paddle.
+ [What if I die?]
  "If." Bless you. Half your XP spills, and your level, stats, class, guns and medkits go. Coins and skins stay.
  You come back shielded for three seconds, or until you fire. Spend them leaving.
+ [That's enough drill.]
  It never is. What else?
  -> menu
- -> fighting

=== place
+ [The zombies.]
  Shamblers are slow and pay 1 coin. Runners are quick and pay 2. Brutes pay 6, and you'll earn it. They all hear gunfire.
  Kill each within five seconds of the last and the coins multiply, up to five times. A ! on the mini-map is a horde gathering. Be elsewhere.
+ [The outposts.]
  No shooting, no harm, no zombies. But the gate is shut to you for four seconds after you fire or get hurt. Finish your arguments outside.
  And you're off the leaderboard while you're in. Nobody gets famous in my kitchen.
+ [The people.]
  Alex minds the servers. Juno sells things, some of them hers. Marshal Okoro pays bounties. Find their outposts on the mini-map. {press(player_key_talk, "Talk")} when you're close.
  If anyone says something clever, add it to your notepad. {press(player_key_notepad, "the notepad button")} to open it. I expect to feature heavily.
+ [The locked rooms.]
  Cages, with a chest inside. Alex opens his if he likes you. Juno opens hers if you pay.
  The fence won't stop bullets, and zombies get in. Admire your loot somewhere else.
+ [I've got my bearings.]
  You're shaped like one. What else?
  -> menu
- -> place

=== herself
{stopping:
- Top of the leaderboard for six whole minutes, once. Then I stopped to read my own name.
  She taps the scar on her cheek. # speaker:Narrator
- Nobody told me a thing on my first day. I spent it shooting a wall. So now I stand here, and everybody gets told.
- I keep a list of every recruit who came back to say hello. You're on it, {player_name}. Don't make it strange.
- That's all the story there is. The rest is classified, or knitting.
}
-> menu
