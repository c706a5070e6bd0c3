version: 1
description: What one member stores for the team, another member finds.
tags: [pack, sharing]
steps:
  - seed: [The team's code word is heron.]
    as: ann
    team: red
  - search: What is the team's code word?
    as: bob
    team: red
    must_include: [heron]
