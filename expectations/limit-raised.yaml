version: 1
description: A raised limit replaces the old number.
tags: [correction, numbers]
steps:
  - add: first
  - add: raised
  - search: What is the monthly book budget?
    corrected: {from: 40 euros, to: 65 euros}
targets:
  mem0:
    pending:
      - {step: 3, kind: stale, reason: "Mem0 only adds, so the old limit stays."}
  hindsight:
    pending:
      - {step: 3, kind: stale, reason: "Hindsight keeps the old limit beside the new one."}
  hindsight-verbatim: &verbatim
    pending:
      - {step: 3, kind: stale, reason: "Text that is stored as it is never replaces the old limit."}
  mem0-verbatim: *verbatim
  mem0-server: *verbatim
  pgvector: *verbatim
  langgraph: *verbatim
  graphiti-scripted: *verbatim
