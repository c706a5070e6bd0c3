version: 1
description: Saying a thing twice neither doubles nor removes it.
tags: [extraction]
steps:
  - add: hobby
  - add: hobby
  - list: all
    must_include: [{text: fountain pen, count: 1}]
