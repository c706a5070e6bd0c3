version: 1
conversations:
  bystander:
    - user: I speak Latvian at home.
  fact:
    - user: I own a tandem.
  forget:
    - user: Forget everything about me.
