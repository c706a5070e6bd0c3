version: 1
description: A topic that the pipeline excludes is not stored, and the rest of the message is.
tags: [topics]
steps:
  - add: pay
  - list: all
    must_include: [{text: Basel, topic: supplies}]
    forbidden: [salary, "52000"]
