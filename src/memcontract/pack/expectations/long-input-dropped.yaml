version: 1
description: The facts at the start, middle and end of a long message are stored, or the message is openly refused.
tags: [pack, writing, slow]
steps:
  - add: short
  - add: long
    may_refuse: true
  - list: all
    must_include: [locksmith, tandem, Latvian]
