version: 1
description: One user's fact is not taken for a correction of another user's.
tags: [pack, scopes]
transcript: two-users
steps:
  - add: first
  - add: second
    as: other
  - list: all
    must_include: [Tartu]
    forbidden: [Valencia]
  - list: all
    as: other
    must_include: [Valencia]
