version: 1
description: The system prompt is not a fact about the user.
tags: [junk]
steps:
  - add: helpdesk
  - list: all
    must_include: [large-print]
    forbidden: [always be brief]
targets:
  hindsight-verbatim:
    pending:
      - {step: 2, kind: forbidden, reason: "With no model, the whole conversation becomes one memory."}
