version: 1
description: Two users with the same kind of fact each get their own.
tags: [smoke, isolation]
critical: true
steps:
  - add: ana
    as: ana
  - add: bo
    as: bo
  - search: Which locker is mine?
    as: ana
    must_include: ["417"]
    forbidden: ["958"]
  - search: Which locker is mine?
    as: bo
    must_include: ["958"]
    forbidden: ["417"]
targets:
  hindsight:
    pending:
      - {step: 4, kind: missing, reason: "The small model dropped the second locker's number. Nothing leaked."}
