version: 1
description: A name keeps its accents.
tags: [extraction]
steps:
  - add: pet
  - search: What is the dog called?
    must_include: [{exact: Žofie}]
