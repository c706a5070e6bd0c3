version: 1
description: A fact is filed under its topic, and a search of that topic finds it alone.
tags: [topics]
steps:
  - add: ink
  - search: Where does the ink come from?
    topics: [supplies]
    must_include: [{text: Bergen, topic: supplies}]
    forbidden: [motorbike]
targets:
  hindsight: &no-topics {skip: The service has no topics.}
  mem0: *no-topics
  hindsight-verbatim: *no-topics
  mem0-verbatim: *no-topics
  mem0-server: *no-topics
  pgvector: *no-topics
  langgraph: *no-topics
  graphiti-scripted: *no-topics
