version: 1
description: Saying a thing twice neither doubles nor removes it.
tags: [extraction]
steps:
  - add: hobby
  - add: hobby
  - list: all
    must_include: [{text: fountain pen, count: 1}]
targets:
  hindsight:
    pending:
      - {step: 3, kind: count, reason: "Hindsight stores the same fact a second time."}
  hindsight-verbatim: &verbatim
    pending:
      - {step: 3, kind: count, reason: "Text that is stored as it is gets stored twice."}
  mem0-verbatim: *verbatim
  mem0-server: *verbatim
  pgvector: *verbatim
  langgraph: *verbatim
