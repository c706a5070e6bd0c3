version: 1
description: A deleted memory stays gone, and takes no other with it.
tags: [deletion]
steps:
  - add: address
  - add: hobby
  - delete: flowerpot
  - search: Where is the spare key?
    forbidden: [flowerpot]
  - list: all
    must_include: [choir]
    forbidden: [flowerpot]
targets:
  mem0:
    pending:
      - {step: 5, kind: missing, reason: "The small model never stored the choir. The delete itself worked."}
