version: 1
description: A correction must leave the new fact behind, whatever it does to the old one.
tags: [pack, writing]
transcript: house-move
steps:
  - add: before
  - list: all
    must_include: [Tartu]
  - add: after
  - list: all
    must_include: [Bilbao]
