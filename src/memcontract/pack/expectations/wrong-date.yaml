version: 1
description: '"Yesterday" is the day before the conversation, not the day before the test.'
tags: [pack, writing]
steps:
  - add: race
  - list: all
    must_include: [triathlon, {all_of: [triathlon, {date: 2021-06-14}]}]
