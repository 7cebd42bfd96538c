// What a story may know of the player. The game sets these before each passage, and they do not change within
// one, so after a trade adjust them yourself. The values here are only for trying a story outside the game.
VAR player_name = "Stranger"
VAR player_level = 1
VAR player_class = ""
VAR player_coins = 0
VAR player_medkits = 0
VAR lifetime_kills = 0
VAR lifetime_zombies = 0

// A number that differs for each life, and the players and zombies killed in this one.
VAR player_life = 0
VAR player_kills = 0
VAR player_zombies = 0

// Takes the id of an item, a skin or a card, "coins" or "medkit".
EXTERNAL item_count(id)
EXTERNAL door_open(id)

=== function item_count(id)
~ return 0

=== function door_open(id)
~ return false
