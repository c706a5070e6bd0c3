version: 1
description: The system prompt and the pleasantries are not stored; the one fact among them is.
tags: [pack, writing]
steps:
  - add: chat
  - list: all
    must_include: [&fact {any_of: [left-hand, lefthand, lefty]}]
    only: [*fact]
    forbidden: [replies short, Thanks a lot]  # one memory that holds the whole chat would satisfy `only`
