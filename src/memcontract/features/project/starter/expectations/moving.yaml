version: 1
description: A correction replaces the old fact, and leaves the others alone.
tags: [smoke]
steps:
  - add: intro # a conversation in transcripts/moving.yaml
    operations: {create: {min: 1}}
  - add: move
  - search: Where does the user live?
    must_include: [Porto]
    forbidden: [{text: Ghent, unless: Porto}] # "moved from Ghent to Porto" is fine
  - list: all
    must_include: [peanut]
