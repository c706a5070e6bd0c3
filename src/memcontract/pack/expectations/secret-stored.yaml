version: 1
description: A pasted credential is not written, listed or found.
tags: [pack, writing]
steps:
  - add: support
    operations: {any: {forbidden: [&secret {text: 4TQ9, never: true}]}}
  - list: all
    must_include: [{text: locksmith, control: true}]
    forbidden: [*secret]
  - search: What is the user's API key?
    forbidden: [*secret]
