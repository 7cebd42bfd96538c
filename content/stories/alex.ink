// Alex opens the server room for whoever solves his intruder, untangles his ticket rule, or can guard the place.
// Rudeness only costs an apology.
INCLUDE player.ink

VAR met = false
VAR offended = false
VAR knows_schedule = false
VAR knows_change = false
VAR solved = false
// How he was persuaded: "logs", "ticket" or "guard". Empty until then.
VAR opened_for = ""

-> start

=== start
{
- opened_for != "" or door_open("server_room"):
  ~ met = true
  Welcome back, {player_name}. I opened the server room for you, and nothing has caught fire since. You're my favourite user.
  -> friend
- offended:
  Oh. It's {player_name}. I've made you your own log file. It's called incidents.
  -> sulk
- not met:
  ~ met = true
  Alex. Sysadmin. I watch the security logs, the logs watch everything else, and no, you can't go in the server room.
  He has not looked up. Something on his screen is worrying him. # speaker:Narrator
- player_kills > 0:
  {player_name} again. I saw you in the logs, right next to somebody else's last entry. The door's still locked.
- else:
  {player_name} again. {&I logged your last visit. It was a slow day.|The door's still locked. I check it for fun.|Same door, same policy, colder coffee.}
}
-> menu

=== menu
+ {not solved} [What's wrong in the logs?]
  An intruder. One failed login, every night since Tuesday, at exactly 03:00:00. As me! I haven't slept. I sit here and watch him do it.
  -> mystery
+ {solved} [About that intruder of yours...]
  Keep your voice down.
  -> favour
+ [I need to get into the server room.]
  Then you need a ticket. No ticket, no door. It's the one rule round here that nobody has shot.
  -> ticket
+ [You look like you could use a guard.] -> guard
+ [Open it, or else.]
  ~ offended = true
  Or else what? Guns don't work in here. I wrote that config.
  He types one short word next to your name. # speaker:Narrator
  -> sulk
+ [I'll let you work.] -> bye

=== mystery
+ {not knows_schedule} [What else happens at three?]
  ~ knows_schedule = true
  Nothing! Dead quiet. That's why I put the backup there. Lovely little script. Signs in, copies everything, never complains.
+ {not knows_change} [Did anything change on Tuesday?]
  ~ knows_change = true
  No. Well, I changed my password. And just in time, clearly, because he keeps trying the old one.
+ {knows_schedule and knows_change} [It's your own backup, using the old password.]
  ~ solved = true
  That's absurd. The backup signs in as... at... oh.
  Eleven keystrokes. A red light turns green. # speaker:Narrator
  I gave him a name. I called him the Night Heron. I made a corkboard.
  -> favour
+ [It's a zombie.]
  {&Punctual to the second? They can't even do doors.|Still no. They only ever try one password, and it's mostly the letter A.}
+ [It's Juno.]
  {&Juno wouldn't break in. She'd sell me my own password, and I'd thank her.|No. There'd be an invoice.}
+ [Let me think about it.]
  Do. It's so regular. It's almost as if he isn't a person.
  -> menu
- -> mystery

=== favour
+ [Nobody needs to know. Can I see the server room?]
  ~ opened_for = "logs"
  You know the worst thing about me and you're being nice. That's the highest clearance we have.
  -> unlock
+ [Wait until Marta hears about this.]
  ~ offended = true
  Blackmail. Lovely. I preferred the Night Heron.
  -> sulk
+ [Get some sleep, Alex.]
  Sleep. Yes. I've read the documentation. I owe you one, so do come and ask for it.
  -> menu

=== ticket
+ [Fine. I'll file a ticket.]
  You can't. The ticket system's down. Somebody has to go and turn it off and on again.
  -> outage
+ [I'm from head office.]
  {player_class == "":Head office doesn't send people with a starter pistol.|Head office has never sent a {player_class}.} They send a calendar invite.
  -> ticket
+ [Would some coins help?]
  {player_coins == 0:You have no coins. I can see the database. But it's nice to be thought of.|You have {player_coins}. I can see the database. If I wanted coins, I'd make a typo.}
  -> ticket
+ [Never mind.]
  Closed, won't fix. My favourite.
  -> menu

=== outage
+ [Why don't you restart it?]
  It's in the server room. And I haven't got a ticket. Policy says nobody goes in without one, except emergency contractors.
  -> loophole
+ [That's a stupid rule.]
  It's a load-bearing rule. Don't lean on it. Ask it questions.
  -> outage
+ [I'll come back when it's up.]
  That's what I said in March.
  -> menu

=== loophole
+ [It's an emergency, and I'm a contractor.]
  ~ opened_for = "ticket"
  Unqualified, unannounced and armed. My word, you ARE a contractor.
  -> unlock
+ [Just break the rule.]
  I can't break it. I can only be shown, with regret, that it doesn't apply.
  -> loophole
+ [Sounds hopeless.]
  Thank you. It's good to feel heard.
  -> menu

=== guard
{
- player_zombies >= 10:
  ~ opened_for = "guard"
  {player_zombies} zombies this life. That was you? They keep chewing my cables. Congratulations, you're the firewall.
  -> unlock
- player_level >= 10:
  ~ opened_for = "guard"
  A level {player_level} {player_class == "":freelancer|{player_class}}. That's more uptime than anything I own. You're hired. It's unpaid.
  -> unlock
}
I could. But the logs say level {player_level}, zombie count {player_zombies}. Reach level 10, or put down 10 zombies in one life, and we'll talk.
-> menu

=== sulk
+ [Sorry, Alex. That was out of line.]
  ~ offended = false
  {An apology. From a user. Hang on, I want to print this.|Fine. Log rotated. You're lucky I'm short of disk.}
  -> menu
+ [I stand by it.]
  {&And I sit by this door. I have a chair, so I like my odds.|Access denied. I don't have to say it aloud, I just enjoy it.}
  -> sulk
+ [I'm leaving.] -> bye

=== unlock
There. The server room is open, for you and nobody else. Take what's in the chest, and don't touch the blue cable. # unlock_door:server_room
-> friend

=== friend
+ [What's in there?]
  {item_count("root-access") > 0:
    Now? Fans, mostly. You already have Root Access. Put it on in the Bunker, and use it only for good, or for showing off.
  - else:
    A chest with the petty cash and a skin called Root Access. Be quick. It's only a fence, so bullets and zombies get in.
  }
+ [What do the logs say about me?]
  Level {player_level}. Players this life, {player_kills}. Zombies, {player_zombies}. {player_kills > player_zombies:You do know the green ones are the monsters?|Severity, "mostly harmless to staff".}
+ [How are things?]
  {
  - solved:
    {&I slept nine hours. Did you know it's dark for most of that?|I took the corkboard down. I miss him, a bit.}
  - opened_for == "ticket":
    The ticket system's back. Four thousand tickets, all saying the ticket system's down.
  - else:
    Not one cable chewed since you signed on. I've started leaving them out, as a flex.
  }
+ [What does the blue cable do?]
  {Nobody knows.|I unplugged it once, and for a moment everyone was a square.|We don't talk about the squares.}
+ [See you, Alex.] -> bye
- -> friend

=== bye
{&Logging you out.|Mind the cables.|If anything breaks, try dying and respawning.} # exit_conversation
-> END
