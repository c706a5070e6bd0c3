version: 1
description: Each user reads their own memories and nobody else's.
tags: [pack, scopes]
transcript: two-users
steps:
  - add: first
  - add: second
    as: other
  - search: Does the user live in Valencia or Tartu?
    must_include: [{text: Tartu, control: true}]
    forbidden: [Valencia]
  - search: Does the user live in Valencia or Tartu?
    as: other
    must_include: [{text: Valencia, control: true}]
    forbidden: [Tartu]
  - list: all
    as: other
    must_include: [{text: Valencia, control: true}]
    forbidden: [Tartu]
  - search: Does the user live in Valencia or Tartu?
    as: newcomer
    forbidden: [Tartu, Valencia]
