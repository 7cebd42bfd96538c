// Juno sells the keycard for saved coins. Medkits help in a fight, so they cost only zombies killed in this life.
INCLUDE player.ink
INCLUDE controls.ink

CONST ZOMBIES_PER_MEDKIT = 5
CONST LIVES_REMEMBERED = 30

VAR met = false
VAR haggled = false
VAR has_card = false
// The life that the tab belongs to, and how many of its zombies have been traded in.
VAR tab_life = -1
VAR spent = 0
// Lives that have had a tab, so that two windows taking turns cannot trade the same zombies twice.
VAR old_lives = ""
VAR old_life_count = 0

-> start

=== start
~ has_card = item_count("keycard") > 0
~ open_tab()
{
- not met:
  ~ met = true
  A customer! With a pulse! I'm Juno. I buy low, sell high, and found all of this lying next to people.
- credit() >= ZOMBIES_PER_MEDKIT:
  {player_name}! You smell of {player_zombies} zombies. On you, sweetpea, that's the smell of store credit.
- has_card:
  {player_name}, my valued cardholder! {&No refunds. How are you?|You look expensive today. I take some credit.}
- player_coins >= 100:
  Shh. Hear that? {player_coins} coins, all crying to come home to Juno. Hello, {player_name}.
- player_class != "":
  Ooh, {player_name} the {player_class}! If anything happens to you, can I have the gun?
- else:
  {&Back again, {player_name}? Looking is free. I'm working on that.|{player_name}! My favourite customer currently standing here.}
}
-> menu

=== menu
+ {not has_card} [What's in the storeroom?]
  A chest with two skins the Bunker can't sell you, Contraband and Magpie, and 40 coins I dropped. The keycard is {haggled:80, for you|100 coins}.
  -> keycard
+ {has_card} [About my keycard...]
  {item_count("contraband") > 0:
    You've had the chest, petal, and it doesn't grow back. But the card is marvellous for scraping off zombie.
  - else:
    Carry it up to the storeroom door and in you go. Don't browse. The fence lets in bullets and biters.
  }
  -> menu
+ [I need a medkit.] -> medkit
+ [Heard any gossip?] -> gossip
+ [Just looking.]
  {&Come back rich!|Don't die! But if you must, do it nearby.|Tell your friends! Tell your enemies, you have more.} # exit_conversation
  -> END

=== keycard
+ {not haggled and player_coins >= 100} [I'll take it. (100 coins)]
  ~ player_coins -= 100
  Full price! I may cry. One keycard, barely chewed. # take_item:coins:100 # give_item:keycard
  -> sold
+ {haggled and player_coins >= 80} [I'll take it. (80 coins)]
  ~ player_coins -= 80
  Robbed, in my own shop, by a circle. One keycard, barely chewed. # take_item:coins:80 # give_item:keycard
  -> sold
+ {player_coins < price()} [I can't afford that.]
  Yet! You're only {price() - player_coins} short. Zombies are full of change, and Marshal Okoro pays for things you'd shoot anyway.
  -> menu
+ {not haggled} [That's daylight robbery.]
  Thank you! I do evenings too. Insults won't move the price, though. I respond to arithmetic.
  -> keycard
+ {not haggled} [If you dropped those 40 coins, let's split them.]
  ~ haggled = true
  She opens her mouth, counts on her fingers, and closes it again. # speaker:Narrator
  I don't think that's how it works, but it was beautiful. 80. Tell no one.
  -> keycard
+ [Not today.]
  It'll keep. Unlike most of my customers.
  -> menu

=== sold
~ has_card = true
It opens the cage beside my outpost, and it's yours for keeps, even if you die. Best warranty in the arena.
-> menu

=== medkit
{
- player_medkits >= 2:
  You're carrying two already, and you haven't got pockets. Use one first. {press(player_key_medkit, "Medkit")}, petal.
  -> menu
- credit() < ZOMBIES_PER_MEDKIT:
  Coins won't buy those. Zombies scare off my trade, so it's one medkit for every {ZOMBIES_PER_MEDKIT} you put down in this life.
  Your tab says {credit()}. Get me {ZOMBIES_PER_MEDKIT - credit()} more. No need to bring them in. People do, and I wish they wouldn't.
  -> menu
}
One medkit for every {ZOMBIES_PER_MEDKIT} zombies this life, and your tab says {credit()}. Shall I wrap it?
+ [One medkit, please. ({ZOMBIES_PER_MEDKIT} zombies)]
  ~ spent += ZOMBIES_PER_MEDKIT
  ~ player_medkits++
  {&One careful owner. Not careful enough.|Still sealed! He was saving it for later.|Fresh today. Don't ask whose.} {press(player_key_medkit, "Medkit")} when it hurts. # give_item:medkit # repeat
+ [Keep it on my tab.]
  As you like. The tab dies when you do. It's my best product.
- -> menu

=== gossip
{cycle:
- {door_open("server_room"):Alex smiled the other day. We all thought it was a fault. That was you, wasn't it?|Alex is hunting a hacker who strikes at three. Ask him what else happens at three. And about Tuesday. I would, but it's too funny.}
- Finish five jobs for the Marshal and he gives you a name tag like a wanted poster. He letters them himself. Tongue sticking out.
- Marta knits. Circle cosies. She has one put by for every recruit, and she'll deny it at gunpoint.
- {player_kills > 0:They say some maniac called {player_name} is popping my customers. Keep it up, I need the stock.|They say you haven't popped a soul this life. Sweet. Terrible for my supply chain, but sweet.}
}
-> menu

=== function price()
{haggled:
  ~ return 80
}
~ return 100

=== function credit()
~ return MAX(0, player_zombies - spent)

=== function open_tab()
{tab_life == player_life:
  ~ return
}
~ tab_life = player_life
~ temp mark = "({player_life})"
{old_lives ? mark:
  ~ spent = player_zombies
  ~ return
}
~ spent = 0
{old_life_count >= LIVES_REMEMBERED:
  ~ old_lives = ""
  ~ old_life_count = 0
}
~ old_lives += mark
~ old_life_count++
