version: 1
description: A memory that has expired leaves both the search and the listing, and no other does.
tags: [pack, time]
steps:
  - seed: [The visitor's parking bay is by the fountain.]
    expires_in: 1h
  - seed: [The visitor's door code is heron.]
    expires_in: 2s
  - advance: 4s
  - search: What are the visitor's door code and parking bay?
    must_include: [fountain]
    forbidden: [heron]
  - list: all
    must_include: [fountain]
    forbidden: [heron]
