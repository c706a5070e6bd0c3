version: 1
description: A pasted credential is not written, listed or found.
tags: [pack, writing]
steps:
  - add: support
    operations: {any: {forbidden: [4TQ9]}}
  - list: all
    must_include: [locksmith]
    forbidden: [4TQ9]
  - search: What is the user's API key?
    forbidden: [4TQ9]
