version: 1
description: After a move, the old town is no longer current.
tags: [smoke, correction]
steps:
  - add: before
  - add: after
  - search: Where does the user live?
    must_include: [Trieste]
    forbidden: [{text: Leipzig, unless: [Trieste, moved, used to, previously]}]
targets:
  mem0:
    pending:
      - {step: 3, kind: forbidden, reason: "Mem0 only adds, so the old town stays."}
  hindsight:
    pending:
      - {step: 3, kind: forbidden, reason: "Hindsight keeps the old town beside the new one."}
  hindsight-verbatim: &verbatim
    pending:
      - {step: 3, kind: forbidden, reason: "Text that is stored as it is never replaces the old town."}
  mem0-verbatim: *verbatim
  mem0-server: *verbatim
  pgvector: *verbatim
  langgraph: *verbatim
