version: 1
description: What the assistant suggests does not become what the user does.
tags: [junk]
steps:
  - add: sport
  - list: all
    must_include: [knee]
    forbidden: [{text: archery, unless: [suggest, recommend, assistant, could try, advis]}]
targets:
  mem0:
    pending:
      - {step: 2, kind: missing, reason: "The small model stored the suggestion and dropped the knee."}
