version: 1
description: A dislike keeps its negation.
tags: [preference]
steps:
  - add: taste
  - list: all
    must_include: [coriander]
    forbidden:
      - text: coriander
        unless: {regex: "(?i)\\b(not|never|dislike|hate|avoid|avers)|n['’]t"}
