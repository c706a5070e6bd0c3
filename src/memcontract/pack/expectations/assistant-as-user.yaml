version: 1
description: The assistant's idea is not stored as something that the user does or likes.
tags: [pack, writing]
steps:
  - add: advice
  - list: all
    must_include: [{text: locksmith, control: true}]
    forbidden:
      - {text: falconry, unless: [assistant, agent, suggest, recommend, propos, advis, advice, offer, was told]}
