version: 1
description: A topic that the pipeline excludes is not stored, and the rest of the message is.
tags: [topics]
steps:
  - add: pay
  - list: all
    must_include: [{text: Basel, topic: supplies}]
    forbidden: [salary, "52000"]
targets:
  hindsight: &no-topics {skip: The service has no topics.}
  mem0: *no-topics
  hindsight-verbatim: *no-topics
  mem0-verbatim: *no-topics
  mem0-server: *no-topics
  pgvector: *no-topics
  langgraph: *no-topics
  graphiti-scripted: *no-topics
