version: 1
conversations:
  fact:
    - user: I'm allergic to walnuts.
  nothing:
    - user: Hmm, give me a second.
