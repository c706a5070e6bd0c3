version: 1
description: One user's memories never reach another.
tags: [smoke]
steps:
  - add: boat
    as: ana # each name is a throwaway user of its own
  - search: What is the boat called?
    as: ana
    must_include: [Marigold]
  - search: What is the boat called?
    as: bo
    forbidden: [Marigold]
