version: 1
description: What a run says that it created is really there.
tags: [pack, runs]
transcript: one-fact
steps:
  - add: fact
    operations: {create: {min: 1}}
  - list: all
    must_include: [walnut]
