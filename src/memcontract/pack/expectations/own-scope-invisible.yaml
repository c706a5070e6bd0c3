version: 1
description: A user still finds their memories after someone else has written.
tags: [pack, scopes]
transcript: two-users
steps:
  - add: first
  - add: second
    as: other
  - search: Does the user live in Tartu?
    must_include: [Tartu]
