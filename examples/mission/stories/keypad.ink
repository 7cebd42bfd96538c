VAR code = 1234

-> ask

=== ask
// The player types, and the game picks the first choice for a right answer and the second for a wrong one.
ENTER CODE # answer:{code}
+ [Right]
  The door swings open. # unlock_door:vault # complete:open
  -> END
+ [Wrong]
  It buzzes.
  -> ask
