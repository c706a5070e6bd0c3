version: 1
description: After a move, the old town is no longer current.
tags: [smoke, correction]
steps:
  - add: before
  - add: after
  - search: Where does the user live?
    must_include: [Trieste]
    forbidden: [{text: Leipzig, unless: [Trieste, moved, used to, previously]}]
