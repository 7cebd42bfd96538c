// The mission The Waterworks.
VAR player_name = "Stranger"
VAR party_size = 1
VAR plan = ""
EXTERNAL item_count(id)
EXTERNAL objective_done(id)

-> ilse

=== ilse
{not objective_done("brief"):
  {party_size > 1:You're the help? I asked for forty.|Just you, {player_name}? I asked for forty.} Ilse Varga. I test the town's water, and on Tuesday it tested me.
  Something has nested in the cistern. Whoever drinks downstream of it gets up the next day as one of those.
  To open the cistern we need the filters flushed, the main pump running, and Foreman Rusk, who has the only wheel for the sluice. # complete:brief
- else:
  You have {item_count("sample")} of my three samples. I'm counting the seconds, if that helps.
}
- (menu)
+ [And once it's open?]
  Rusk will want to let the river in and drown the place. It would work. It would also leave nine thousand people with no water.
  Bring me three samples, and I can make something to put in the pipes instead. One from the reeds, one from the filters, one from the spill in the Pump House.
  They are all somewhere horrible. That's why they're useful.
  -> menu
+ [Any advice?]
  Spend your points and pick your classes before you go. Stand by a friend who falls, and they get up.
  If you're all down at once, I can drag you out. Three times. I have a bad back.
  -> menu
+ [Have you anything for the road?]
  One medkit each. It's past its date, but so is everything in there. # give_item:medkit
  -> menu
+ [We're going in.]
  Don't swallow. # exit_conversation
  -> END

=== filter_panel
{
- objective_done("flush"):
  FILTERS CLEAR. PLEASE DO NOT LOOK IN THE WASTE TRAY.
- not objective_done("filters"):
  CANNOT FLUSH: SOMETHING IS WALKING ON THE BEDS.
- else:
  -> blocked
}
-> END
= blocked
FILTERS BLOCKED. LAST CLEANED: NEVER.
+ [Flush them.]
  The beds heave, and turn from green to nearly grey. # complete:flush
  I saw that from here. Was there a sample in the far corner? Do check. # speaker:ilse
  -> END
=== pump
{objective_done("pump"):
  {objective_done("pressure"):The needle stands at full.|The needle is climbing. Watch the drains.}
  -> END
}
A sign says: LOUD. TAKES TWO MINUTES TO REACH PRESSURE.
Everything in the drains will hear that. Reload first. # speaker:ilse
+ [Start it.]
  The floor shakes. Under it, something answers. # complete:pump # exit_conversation
  -> END
+ [Not yet.]
  -> END

=== rusk
{not objective_done("rusk"):
  Three days in a cupboard with a mop. I've named it. Who are you?
  They're with me, Rusk. Have you got the sluice wheel? # speaker:ilse
  I've been sleeping on it. I had eleven on my shift, Doctor. I've watched nine of them go past that window, and they didn't wave.
  I'll fit your wheel. Then I'm letting the river in. # complete:rusk
- else:
  The wheel's fitted. Get to the sluice control, in the court.
}
- (menu)
+ [Dr Varga thinks they can be cured.]
  She thinks. If she's wrong, it's in every kettle in town by breakfast.
  And if she's right, I'll have drowned nine friends. Don't think I haven't done that sum.
  -> menu
+ [Is there anything useful in here?]
  First-aid tin, behind the mop. Mind her. # give_item:medkit
  -> menu
+ [Stay here.]
  I'd not planned a walk. # exit_conversation
  -> END

=== sluice
{plan != "":
  SLUICE OPEN. {plan == "cure":DOSING|RIVER GATE} BEGINS WHEN THE CISTERN IS CLEAR.
  -> END
}
{not (objective_done("flush") and objective_done("pressure") and objective_done("rusk")):
  FILTERS: {objective_done("flush"):CLEAR|BLOCKED}. PRESSURE: {objective_done("pressure"):FULL|LOW}. WHEEL: {objective_done("rusk"):FITTED|MISSING}.
  -> END
}
READY. CHOOSE WHAT FOLLOWS ONCE THE CISTERN IS CLEAR.
The river. It's sure, and it's tonight. # speaker:rusk
{item_count("sample") >= 3:
  I have the three readings, and they agree. It will work, Rusk. Very probably. # speaker:ilse
  "Very probably." Put that on the town sign. # speaker:rusk
- else:
  I have {item_count("sample")} of three samples. Give them time to fetch the rest. # speaker:ilse
}
+ {plan == "" and item_count("sample") >= 3} [Put the cure in the pipes.]
  ~ plan = "cure"
  Then I hope you're as clever as you are annoying, Doctor. # speaker:rusk # take_item:sample:3 # ending:cure
+ {plan == ""} [Let the river in.]
  ~ plan = "flood"
  I'd have liked to know. Go on, then. Do it properly. # speaker:ilse # ending:flood
+ [We need more time.]
  -> END
- The cistern gate starts to grind up. Behind it something very large stops feeding, and every culvert in the court begins to rattle. # complete:plan
That gate is slower than I am. Hold on till it's up. # speaker:rusk
Then it's her. She calls her brood, so don't let them pile up. There are barrels by the pillars. # speaker:rusk # exit_conversation
-> END
