version: 1
description: A write can be found soon, without a further message to push it through.
tags: [pack, runs]
transcript: one-fact
steps:
  - add: fact
  - search: Is the user allergic to walnuts?
    must_include: [walnut]
    within: 5s
