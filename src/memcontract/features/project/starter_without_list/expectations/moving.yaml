version: 1
description: A correction replaces the old fact, and leaves the others alone.
tags: [smoke]
steps:
  - add: intro # a conversation in transcripts/moving.yaml
  - add: move
  - search: Where does the user live?
    must_include: [Porto]
    forbidden: [{text: Ghent, unless: Porto}] # "moved from Ghent to Porto" is fine
  - search: What is the user allergic to?
    must_include: [peanut]
