version: 1
conversations:
  fact:
    - user: I'm allergic to walnuts.
  greeting:
    - user: Hello again.
