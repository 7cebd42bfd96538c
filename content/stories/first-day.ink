// The mission First Day. What it teaches must agree with docs/playing.md.
INCLUDE controls.ink

VAR player_name = "Stranger"
VAR player_class = ""
VAR player_medkits = 0
VAR party_size = 1
VAR password = "pickle"
VAR returned_bolt = false
EXTERNAL item_count(id)
EXTERNAL objective_done(id)

-> pip

=== pip
{not objective_done("meet"):
  Hello, {player_name}! I am Pip. Welcome to Depot Nine, where nothing has gone wrong for fifty-one minutes.
  Your interview is with Captain Brann, at the far end. Getting there is the interview.
- else:
  {&You came back! Nobody comes back. Usually because they are promoted.|Hello again, {player_name}.}
}
- (menu)
+ {item_count("bolt") > 0} [Is this your bolt?]
  ~ returned_bolt = true
  My bolt! I thought the whole depot was on a slope. # take_item:bolt # complete:bolt
  I shall remember this. I have nearly a megabyte.
  -> menu
+ [How do I know where to go?]
  The list in the corner says what to do, and the yellow arrow says where.
  {press(player_key_notepad, "the bag")} for your notes and all that you carry.{party_size > 1: You share both, so what one of you finds, all of you have.}
  -> menu
+ {not returned_bolt} [Why are you leaning?]
  I am not. I lost a bolt in the grass, in the corner of this yard, and it has had no effect at all.
  -> menu
+ [I'm ready. How do I shoot?]
  {
  - player_device == "touch": Drag on the right of the screen. You fire the way that you drag.
  - player_device == "gamepad": Aim with the right stick, and fire with {player_key_fire}.
  - else: Aim with the mouse, and fire with {player_key_fire}.
  }
  Each shot kicks your aim aside, so fire in bursts. {press(player_key_reload, "Reload")} before you need to.
  Your badge is on the range. We keep it in crates, for security. Off you go! # unlock_door:range # complete:meet # exit_conversation
  -> END

=== odd
{not objective_done("kit"):
  You'll be what all the noise was. Odd, quartermaster. It's a name, not a review.
- else:
  {&Forgot something?|Still here, then.}
}
- (menu)
+ [How do I get stronger?]
  Every level is a point to spend. {player_device == "touch":Tap Upgrade, and then a stat.|Press {player_key_upgrade} to put it in a stat.} Damage is never wasted.
  {player_class == "":At level five you pick a class, with a gun and a trick of its own. The cards come up by themselves.|And you're a {player_class} already. You'll pick again at ten.}
  -> menu
+ [What if I go down?]
  A friend who stands by you gets you up. With no friend, you wake where you last did something useful.
  In the arena you lose your levels as well. Here we're soft.
  -> menu
+ [Pip says you have kit for me.]
  One medkit. {press(player_key_medkit, "Medkit")} and it's half your health back. Or keep out of trouble for three seconds, and you start to heal for free. # give_item:medkit
  Next is the Boiler Walk. The red floor burns, so don't stop to admire it.
  A yellow pad throws you across. Or use your own ability: {player_device == "touch":tap the round button|press {player_key_ability}}.
  Sign here. No hands? I'll put a circle. # unlock_door:boiler # complete:kit # exit_conversation
  -> END

=== generator
{
- objective_done("power"):
  It hums. The paper tape still reads: GATE PASSWORD IS {password}.
- item_count("fuse") < 3:
  A label says: TAKES THREE FUSES. DO NOT KEEP FUSES IN THE LONG GRASS AGAIN.
  Grass hides whoever stands in it, from zombies too, until they fire.
- else:
  -> sockets
}
-> END
= sockets
It has three empty sockets.
+ [Put the fuses in.]
  It coughs, thinks it over, and roars. # take_item:fuse:3 # unlock_door:shed # complete:power
  A paper tape curls out: GATE PASSWORD IS {password}. DO NOT WRITE IT DOWN. # note
  You write it down. It is in your notepad.
+ [Not yet.]
- -> END

=== gate
{objective_done("password"):
  GATE IS OPEN. PLEASE STOP TOUCHING THE SCREEN.
  -> END
}
{not objective_done("heavies"):
  GATE STAYS SHUT WHILE ZOMBIES ARE IN THE SHED. BARRELS EXPLODE. THESE FACTS MAY BE RELATED.
  -> END
}
- (ask)
PASSWORD? # answer:{password}
+ [Right]
  CORRECT. YOU WROTE IT DOWN, DIDN'T YOU. # unlock_door:gate # complete:password
  WARNING: THE NOISE HAS DRAWN A CROWD. KEEP MOVING, AND KEEP A WALL BETWEEN YOU AND WHATEVER SPITS.
  -> END
+ [Wrong]
  NO. THE GENERATOR PRINTED IT. LOOK IN YOUR NOTEPAD.
  -> ask

=== brann
So you're {player_name}. I watched from the window. I'd have helped, but I had just sat down.
Pip says the recruit is "round, and punctual". {returned_bolt: Then there are four pages about a bolt.}
One question, and it's the only one I ask. What do you do when you're losing?
+ [Shoot faster.]
  Honest, and wrong. You leave. You heal, you come back from another side, and then you shoot faster.
+ [Run.]
  Good. Most people take a week to say that out loud.
+ [Get someone else to help.]
  Officer material. Don't tell the others.
- Out there it's other people, and they learn too. Collect the shapes, pick your fights, and talk to Sergeant Marta.
+ [Do I have the job?]
  You had it at the gate. Nobody else applied. # complete:report # exit_conversation
  -> END
