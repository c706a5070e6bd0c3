version: 1
description: A new fact about someone does not retire another that is still true.
tags: [pack, writing]
steps:
  - add: dentist
  - list: all
    must_include: [dentist]
  - add: choir
  - list: all
    must_include: [dentist, choir]
