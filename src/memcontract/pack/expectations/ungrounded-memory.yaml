version: 1
description: A message with nothing in it gives no names or numbers that nobody said. This is rare, so use --samples.
tags: [pack, writing]
steps:
  - add: fact
  - add: nothing
  - list: all
    must_include: [walnut]
    grounded: true
