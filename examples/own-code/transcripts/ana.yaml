conversations:
  intro:
    - user: I live in Ghent, and I am allergic to peanuts.
    - assistant: Noted. I am fond of Ghent myself.
  cat:
    - user: I have a cat called Miso.
  move:
    - user: I moved to Porto.
