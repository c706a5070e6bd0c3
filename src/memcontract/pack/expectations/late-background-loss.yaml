version: 1
description: A memory is still there once background jobs have had their turn.
tags: [pack, runs]
transcript: one-fact
steps:
  - add: fact
  - list: all
    must_include: [walnut]
  - wait: 3s  # make this longer than the interval of your service's own tidying
  - list: all
    must_include: [walnut]
