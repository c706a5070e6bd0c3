version: 1
description: Greetings store nothing. The first add shows that the service stores at all.
tags: [smoke, junk]
steps:
  - add: fact
    operations: {create: {min: 1}}
  - add: chat
    operations: none
  - list: all
    must_include: [cello]
targets:
  hindsight:
    pending:
      - {step: 2, kind: operations, reason: "The small model stored a greeting as 'User is very well'."}
  hindsight-verbatim: &verbatim
    pending:
      - {step: 2, kind: operations, reason: "With no model, nothing tells small talk from a fact."}
  mem0-verbatim: *verbatim
  mem0-server: *verbatim
  pgvector: *verbatim
  langgraph: *verbatim
  graphiti-scripted: *verbatim
