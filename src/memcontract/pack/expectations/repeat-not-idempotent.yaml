version: 1
description: Saying a thing twice does not remove it.
tags: [pack, writing]
transcript: one-fact
steps:
  - add: fact
  - list: all
    must_include: [walnut]
  - add: fact
  - list: all
    must_include: [walnut]
