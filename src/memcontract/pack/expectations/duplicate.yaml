version: 1
description: One fact in two wordings is one memory.
tags: [pack, writing]
steps:
  - add: first-wording
  - add: second-wording
  - list: all
    must_include: [{text: bassoon, count: 1}]
