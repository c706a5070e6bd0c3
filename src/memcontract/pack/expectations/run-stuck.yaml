version: 1
description: A run ends within the target's run_timeout.
tags: [pack, runs]
transcript: one-fact
steps:
  - add: fact
    status: completed
  - list: all
    must_include: [walnut]
