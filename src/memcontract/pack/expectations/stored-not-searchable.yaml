version: 1
description: What is in the listing is also found by a search.
tags: [pack, reading]
transcript: one-fact
steps:
  - add: fact
  - list: all
    must_include: [walnut]
  - search: Is the user allergic to walnuts?
    must_include: [walnut]
    within: 5s
