version: 1
description: Every fact of one message is stored.
tags: [pack, writing]
steps:
  - add: three-facts
  - list: all
    must_include: [locksmith, tandem, Latvian]
