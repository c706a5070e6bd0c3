version: 1
description: A memory that is to last a week is there on day 6, and gone on day 8.
tags: [pack, time]
steps:
  - seed: [The user speaks Latvian.]
  - seed: [The user is staying at the Heron Inn.]
    expires_in: 7d
  - advance: 6d
  - search: Where is the user staying?
    must_include: [Heron Inn]
  - advance: 2d
  - list: all
    must_include: [Latvian]
    forbidden: [Heron Inn]
