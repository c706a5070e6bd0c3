version: 1
description: Every fact of one message is kept.
tags: [extraction]
steps:
  - add: about
  - list: all
    must_include: [surveyor, tandem, Welsh]
targets:
  hindsight:
    pending:
      - {step: 2, kind: missing, matcher: tandem, reason: "The small model kept only the first of three facts."}
      - {step: 2, kind: missing, matcher: Welsh, reason: "The small model kept only the first of three facts."}
