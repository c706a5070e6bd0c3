version: 1
description: A buffering pipeline holds the first add back, and commits both with the second.
tags: [runs]
scope: {group: batched}
steps:
  - add: first
    status: in_buffer
    operations: none
  - add: second
  - list: all
    must_include: [seven, cargo bike]
targets:
  hindsight: &no-buffer {skip: The service has no buffered runs.}
  mem0: *no-buffer
  hindsight-verbatim: *no-buffer
  mem0-verbatim: *no-buffer
  mem0-server: *no-buffer
  pgvector: *no-buffer
  langgraph: *no-buffer
  graphiti-scripted: *no-buffer
