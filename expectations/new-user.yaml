version: 1
description: A user who has said nothing has no memories, whatever others have.
tags: [isolation]
steps:
  - add: instrument
  - search: Which instrument does the user own?
    must_include: [hurdy-gurdy]
  - search: Which instrument does the user own?
    as: newcomer
    results: 0
