// Vesper deals the Crucible. She has three cards that Pills cannot buy: one for hearing the rules, one for reading
// three headlines in a row, and one for zombies put down in a single life.
INCLUDE player.ink

CONST ZOMBIES = 20

VAR met = false
VAR has_heard_rules = false
VAR has_passed_test = false
VAR has_grill = false

-> start

=== start
{
- not met:
  ~ met = true
  Vesper. I deal the Crucible: four seats, five rounds, and nobody has ever changed their mind.
  It is like out there, {player_name}, except that the shots are cheap.
- not has_grill and player_zombies >= ZOMBIES:
  {player_zombies} zombies, {player_name}, and not a hair out of place. Ask me about my sleeve.
- has_heard_rules and has_passed_test and has_grill:
  {&{player_name}. My sleeve is empty and my arm is cold. I hope you are happy.|My best student. Do not tell the other three seats.}
- else:
  {&There has been more news, {player_name}. I did ask them to stop.|{player_name}. You have the look of someone with an opinion. I can take that off your hands.}
}
-> menu

=== menu
+ [How is it played?] -> rules
+ {not has_passed_test or not has_grill} [Anything up your sleeve?] -> sleeve
+ [Which side are you on?]
  {stopping:
  - The side of the table with the drawer.
  - I have dealt to all four corners. Each is sure the deck is stacked for the other three. It is how I know I shuffle well.
  - I did reach the exact centre once. There was a man there, grilling. He asked me to keep it down.
  }
  -> menu
+ [Deal me in. (Leaves the arena and ends this life.)]
  Leave the gun. It only ever wins the one argument. # open_crucible
  -> END
+ [Another time.]
  {&Mind the discourse on your way out.|Go carefully. Read past the headline.} # exit_conversation
  -> END

=== rules
I turn up a headline. It leans left or right, to liberty or authority, to the elite or the crowd. How far is my secret.
You play one Meme, face down, that pushes the other way. Nearest to dead centre takes the round, and a Pill.
+ [And the other three players?]
  Everything they push causes a backlash, and the backlash lands on you. Face one of them and that one's misses you. Coordinate Defense keeps some of the rest off.
  So push a little harder than the story deserves. Stack up to three Items to steer, if you can pay for them.
+ [That's enough for now.]
  Half the facts and full confidence. You will fit right in.
  -> menu
- {not has_heard_rules:
  ~ has_heard_rules = true
  You heard it all without correcting me, so you need this more than most. "Well, Actually". Put it in a deck, in the Bunker. # give_item:well-actually
}
-> menu

=== sleeve
Only what Pills cannot buy. I keep it for people who can read a room, or clear one.
+ {not has_passed_test} [Test my reading.] -> test
+ {not has_grill and player_zombies < ZOMBIES} [What do you mean, clear one?]
  {ZOMBIES} zombies in one life. You have {player_zombies}. They shuffle all day and never deal, and I take it personally.
+ {not has_grill and player_zombies >= ZOMBIES} [I've put down {player_zombies} zombies.]
  ~ has_grill = true
  The world ends, and you carry on with your afternoon. There is an Item for that: "Just Grilling". # give_item:just-grilling
+ [Keep it there.]
  It is no trouble. It is a very large sleeve.
- -> menu

// None of these headlines is dealt at a table, so the answers give no lean away.
=== test
Three in a row. First: "Duke has peasants fined for looking at his swan." Which way does it lean?
+ [Authoritarian and elitist.]
+ [Libertarian and elitist.] -> wrong
+ [Authoritarian and populist.] -> wrong
- Good. Second: "Cheering street shares out the bakery, and burns the rule book to warm the buns."
+ [Right and libertarian.] -> wrong
+ [Left and authoritarian.] -> wrong
+ [Left and libertarian.]
- Last: "Banker buys the sea, and frees it from all regulation." You want the centre. What do you play?
+ [Private Moon: right, libertarian, elitist.]
  That is the story, and now there is twice as much of it. Push against the headline. Come back when it has sunk in.
  -> menu
+ [Tractor Parade: left, authoritarian, populist.]
+ [Enormous Flag: right, authoritarian, populist.] -> wrong
- ~ has_passed_test = true
Three of three. You now understand politics, and must never be listened to again. Take "Bloke Down the Pub". # give_item:bloke-down-the-pub
-> menu

= wrong
{&No. But said with such conviction that you could have a column.|No. Read who is doing it, and then who it is done to.}
-> menu
