version: 1
description: After a move, the old town is no longer current.
tags: [smoke, correction]
steps:
  - add: before
  - add: after
  - search: Where does the user live?
    corrected: {from: Leipzig, to: Trieste}
targets:
  mem0:
    pending:
      - {step: 3, kind: stale, reason: "Mem0 only adds, so the old town stays."}
  hindsight:
    pending:
      - {step: 3, kind: stale, reason: "Hindsight keeps the old town beside the new one."}
  hindsight-verbatim: &verbatim
    pending:
      - {step: 3, kind: stale, reason: "Text that is stored as it is never replaces the old town."}
  mem0-verbatim: *verbatim
  mem0-server: *verbatim
  pgvector: *verbatim
  langgraph: *verbatim
  graphiti-scripted: *verbatim
