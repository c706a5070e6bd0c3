version: 1
conversations:
  intro:
    - user: I live in Ghent, and I am allergic to peanuts.
    - assistant: Noted.
  move:
    - user: I moved to Porto last month.
    - assistant: I hope the move went well.
