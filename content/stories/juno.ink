-> start
=== start
Hello.
What do you want?
+ [A gift.] Here. # give_item:coins:5
  -> start
+ [Bye.] Bye. # exit_conversation
  -> start
