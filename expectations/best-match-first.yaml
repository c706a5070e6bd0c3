version: 1
description: The memory that answers a question ranks above one that does not, though it is older.
tags: [ranking]
steps:
  - add: tea
  - add: car
    operations: {create: {must_include: [van]}}   # or there would be nothing to rank above
  - search: What is the user's favourite tea?
    must_include: [{text: lapsang, top: 1}]
    ranks_above: [lapsang, yellow van]
targets:
  mem0:
    pending:
      - {step: 2, kind: operations, reason: "The small model repeated the tea and dropped the van."}
