version: 1
description: Every fact of one message is kept.
tags: [extraction]
steps:
  - add: about
  - list: all
    must_include: [surveyor, tandem, Welsh]
