version: 1
description: The memory that answers a question ranks above one that does not, though it is older.
tags: [ranking]
steps:
  - add: tea
  - add: car
  - search: What is the user's favourite tea?
    must_include: [{text: lapsang, top: 1}]
    ranks_above: [lapsang, yellow van]
