version: 1
description: Two things with similar names keep their own facts.
tags: [pack, writing]
steps:
  - add: crates
  - list: all
    must_include: [{all_of: ["17", lantern]}, {all_of: ["18", tarp]}]
    forbidden:
      - {all_of: ["17", tarp], unless: "18"}
      - {all_of: ["18", lantern], unless: "17"}
