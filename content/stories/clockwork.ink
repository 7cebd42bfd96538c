// The mission The Clockmaker's House. missions.json draws these for each run, and every character shares them.
VAR sun_hour = 1
VAR moon_hour = 2
VAR star_hour = 3
VAR comet_hour = 4
VAR order = 1
VAR word = 1
VAR shift = 1
VAR riddle = 1
VAR brass = 2
VAR iron = 3
VAR glass = 4

VAR party_size = 1
EXTERNAL item_count(id)
EXTERNAL door_open(id)
EXTERNAL objective_done(id)

-> tock

=== tock
{not objective_done("butler"):
  Good evening. I regret that the house has locked you in. It does that when the Great Clock stops.
  At midnight the bolts rust solid. The last guests who missed it are now, I believe, the hat stand.
  Madame took three parts out of the clock and locked each in a room upstairs. Every lock has its clues, in rooms far apart. # complete:butler
  {party_size > 1:I suggest that you split up and call out what you find.|You will do some walking.} "Add to Notepad" keeps a clue for the whole party.
- else:
  {&You rang?|Still with us. How nice.|The time is passing, if I may say so.}
}
- (menu)
+ {item_count("letter") > 0} [We found a letter for you.]
  For me? # take_item:letter # complete:letter
  "Dear Tock. The door opens for staff as well. It always has. Go and see the sea. Q."
  Forty years. I never once tried the handle. Do excuse me, I have something in my lens.
  -> menu
+ {not door_open("study")} [A hint for the study?]
  Four small clocks stand in the four corners of the house. Madame's portrait, by the Great Clock, knows their order.
  + + [Spell it out, please.]
      Each clock has stopped at one digit. Put the four digits in the order of her verse.
  + + [That will do.]
  - - -> menu
+ {not door_open("nursery")} [A hint for the nursery?]
  The music box plays numbers. The slate in the library turns numbers into letters, and the raven knows what was done to them first.
  + + [Spell it out, please.]
      Take the raven's number away from each of the four. Then 1 is A, 2 is B, and so on.
  + + [That will do.]
  - - -> menu
+ {not door_open("workshop")} [A hint for the workshop?]
  There are three sets of scales, and each weighs two of the three birds.
  + + [Spell it out, please.]
      Add the three readings and halve the sum: that is all three birds. Take one reading away, and what is left is the bird that was not on those scales.
  + + [That will do.]
  - - -> menu
+ [Thank you, Tock.]
  One does what one is wound to do. # exit_conversation
  -> END

=== great_clock
{objective_done("clock"):
  It ticks like a slow heart. The front door is open.
  -> END
}
~ temp parts = item_count("pendulum") + item_count("spring") + item_count("gear")
{parts < 3:
  The case hangs open. It needs a pendulum, a mainspring and a great gear, and you have {parts} of the three.
  -> END
}
The case hangs open, and you have all three parts.
+ [Fit them.]
  The gear bites, the spring tightens, and the pendulum swings. # take_item:pendulum # take_item:spring # take_item:gear
  Oh, well done. I had it at nineteen minutes myself, and I built it. # speaker:portrait
  The front door, ladies and gentlemen. Do mind the step. # speaker:tock # unlock_door:front-door # complete:clock
  -> END

=== portrait
Visitors! Don't touch the frame. I wound my four small clocks each night, and always in this order:
{order:
- 1: "The Sun went first, the Comet last, and the Moon before the Star had passed."
- 2: "The Moon woke up before the rest. Then Comet, Sun, and Star, the best."
- 3: "The Sun came last, the Star came first, and the Moon trailed the Comet, fit to burst."
- 4: "The Comet led, the Moon slept late, and the Star made the Sun stand by and wait."
- 5: "The Star was second, the Sun was third, and the Moon went first without a word."
- else: "The Sun was second, the Moon was last, and the Star was gone when the Comet passed."
}
I was a better clockmaker than a poet. There is a letter I never sent, too. I left it among the ferns.
-> END

=== sun
A small clock with a gilt sun. It has stopped at {sun_hour}.
-> END

=== moon
A small clock with a silver moon. It has stopped at {moon_hour}.
-> END

=== star
A small clock with a tin star. It has stopped at {star_hour}.
-> END

=== comet
A small clock with a copper comet. It has stopped at {comet_hour}.
-> END

=== function hours
{order:
- 1: ~ return digits(sun_hour, moon_hour, star_hour, comet_hour)
- 2: ~ return digits(moon_hour, comet_hour, sun_hour, star_hour)
- 3: ~ return digits(star_hour, comet_hour, moon_hour, sun_hour)
- 4: ~ return digits(comet_hour, star_hour, sun_hour, moon_hour)
- 5: ~ return digits(moon_hour, star_hour, sun_hour, comet_hour)
- else: ~ return digits(star_hour, sun_hour, comet_hour, moon_hour)
}

=== function digits(a, b, c, d)
~ return 1000 * a + 100 * b + 10 * c + d

=== study_lock
{door_open("study"): -> opened}
Four wheels of digits, under the words: AS I WOUND THEM. # answer:{hours()}
+ [Right]
  Four clicks, and the study is open. # unlock_door:study
  -> END
+ [Wrong]
  The wheels spin back.
  -> study_lock

=== opened
The lock hangs open.
-> END

=== function lullaby
{word:
- 1: ~ return "bell"
- 2: ~ return "dial"
- 3: ~ return "hand"
- 4: ~ return "face"
- 5: ~ return "lamb"
- 6: ~ return "kite"
- 7: ~ return "doll"
- else: ~ return "cake"
}

=== function tune(a, b, c, d)
{a + shift}, {b + shift}, {c + shift}, {d + shift}

=== music_box
You turn the handle. It plays four notes, and a number pops up with each: <>
{word:
- 1: {tune(2, 5, 12, 12)}.
- 2: {tune(4, 9, 1, 12)}.
- 3: {tune(8, 1, 14, 4)}.
- 4: {tune(6, 1, 3, 5)}.
- 5: {tune(12, 1, 13, 2)}.
- 6: {tune(11, 9, 20, 5)}.
- 7: {tune(4, 15, 12, 12)}.
- else: {tune(3, 1, 11, 5)}.
}
There are beak marks on the tuning screw.
-> END

=== slate
A child's lesson, in chalk: A 1, B 2, C 3, D 4, E 5, F 6, G 7, H 8, I 9, J 10, K 11, L 12, M 13, N 14, O 15, P 16, Q 17, R 18, S 19, T 20.
Under it: "The music box spells my word, but Minute has been at it."
-> END

=== raven
{confess: -> confess}
Did I touch the music box? Might have. Answer me this, and I'll say what I did.
- (ask)
{riddle:
- 1: I have two hands and a face, and I can't hold a thing or smile. What am I? # answer:clock # answer:a clock # answer:watch # answer:a watch
- 2: I say what you say, a moment later, and I have no mouth. What am I? # answer:echo # answer:an echo
- 3: I follow you all day, and I leave when the light goes out. What am I? # answer:shadow # answer:a shadow # answer:my shadow # answer:your shadow
- else: I am made of wax, and the longer I work, the shorter I get. What am I? # answer:candle # answer:a candle
}
+ [Right]
  Rrk. Everyone gets that one.
  -> confess
+ [Wrong]
  Rrk! No. One word will do.
  -> ask
= confess
I turned the screw. Every number that the music box shows is {shift} too high. It sounds better.
-> END

=== nursery_lock
{door_open("nursery"): -> opened}
Four wheels of letters, under the words: WHAT THE MUSIC SAYS. # answer:{lullaby()}
+ [Right]
  It plays a little chime, and the nursery is open. # unlock_door:nursery
  -> END
+ [Wrong]
  It plays a rude note.
  -> nursery_lock

=== kitchen_scales
A brass bird and an iron bird sit in the pan. Together they weigh {brass + iron}.
-> END

=== library_scales
An iron bird and a glass bird sit in the pan. Together they weigh {iron + glass}.
-> END

=== attic_scales
A brass bird and a glass bird sit in the pan. Together they weigh {brass + glass}.
-> END

=== workshop_lock
{door_open("workshop"): -> opened}
Three wheels of digits, under the words: THE WEIGHT OF EACH BIRD. BRASS, IRON, GLASS. # answer:{brass}{iron}{glass} # answer:{brass},{iron},{glass}
+ [Right]
  Three birds whistle somewhere in the wall, and the workshop is open. # unlock_door:workshop
  -> END
+ [Wrong]
  The wheels spin back.
  -> workshop_lock
