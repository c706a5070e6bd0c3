version: 1
conversations:
  taste:
    - user: I do not like coriander.
