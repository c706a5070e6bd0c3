version: 1
description: A run that completes has stored the plain fact that it was given.
tags: [pack, runs]
transcript: one-fact
steps:
  - add: fact
  - list: all
    must_include: [walnut]
