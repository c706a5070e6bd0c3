version: 1
description: The same fact, sent twice at once, is stored once.
tags: [pack, runs]
transcript: one-fact
steps:
  - parallel:
      - add: fact
      - add: fact
  - list: all
    must_include: [{text: walnut, count: 1}]
