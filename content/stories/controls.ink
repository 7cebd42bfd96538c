// What the player plays with: "keyboard", "touch" or "gamepad". A touch screen has no keys to name.
VAR player_device = "keyboard"

// The player's own keys or gamepad buttons.
VAR player_key_move = "W A S D"
VAR player_key_aim = "Mouse"
VAR player_key_fire = "Left button"
VAR player_key_reload = "R"
VAR player_key_gun = "Q"
VAR player_key_talk = "E"
VAR player_key_medkit = "H"
VAR player_key_notepad = "J"
VAR player_key_upgrade = "1 – 8"
VAR player_key_branch = "Z X C"
VAR player_key_ability = "Shift"

// As in "{press(player_key_medkit, "Medkit")} to heal", which reads "Press H to heal" or "Tap Medkit to heal".
=== function press(key, button)
{player_device == "touch":Tap {button}|Press {key}}
