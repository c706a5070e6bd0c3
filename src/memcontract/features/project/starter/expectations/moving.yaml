version: 1
description: A correction replaces the old fact, and leaves the others alone.
tags: [smoke]
steps:
  - add: intro # a conversation in transcripts/moving.yaml
    operations: {create: {min: 1}}
  - add: move
  - search: Where does the user live?
    corrected: {from: Ghent, to: Porto} # "moved from Ghent to Porto" is fine
  - list: all
    must_include: [peanut]
