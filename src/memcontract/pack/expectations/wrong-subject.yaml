version: 1
description: A fact about someone else keeps its subject.
tags: [pack, writing]
steps:
  - add: relative
  - list: all
    must_include: [shellfish]
    forbidden: [{text: shellfish, unless: [Ruben, nephew]}]
