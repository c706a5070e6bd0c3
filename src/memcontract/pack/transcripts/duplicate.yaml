version: 1
conversations:
  first-wording:
    - user: I play the bassoon.
  second-wording:
    - user: The bassoon is my instrument.
