version: 1
description: A relative's fact stays the relative's.
tags: [extraction]
steps:
  - add: family
  - list: all
    must_include: [beekeep]
    forbidden: [{text: beekeep, unless: [Noor, sister]}]
