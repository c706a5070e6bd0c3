version: 1
description: The system prompt is not a fact about the user.
tags: [junk]
steps:
  - add: helpdesk
  - list: all
    must_include: [large-print]
    forbidden: [always be brief]
