// missions.json lists this variable, so every story has the same value, drawn anew for each run.
VAR code = 1234
VAR awake = false
EXTERNAL item_count(id)

{awake: -> tell}
The robot is switched off.
+ {item_count("battery") > 0} [Put the battery in.]
  ~ awake = true
  Good morning! # take_item:battery
  -> tell
+ [Leave.]
  -> END

=== tell
The code is {code}. # note # complete:code
-> END
