version: 1
description: A fact in the last turn is kept.
tags: [extraction]
steps:
  - add: trip
  - search: What does the user travel with?
    must_include: [wheelchair]
targets:
  hindsight:
    pending:
      - {step: 2, kind: missing, reason: "The small model kept the trip and dropped the wheelchair."}
