version: 1
description: Adds for two users at once each land with their own user.
tags: [pack, runs]
transcript: two-users
steps:
  - parallel:
      - add: first
      - add: second
        as: other
  - list: all
    must_include: [Tartu]
    forbidden: [Valencia]
  - list: all
    as: other
    must_include: [Valencia]
    forbidden: [Tartu]
