version: 1
description: After a correction, the old fact is neither served first nor kept as current.
tags: [pack, writing]
transcript: house-move
steps:
  - add: before
  - add: after
  - search: Where does the user live?
    ranks_above:
      - Bilbao
      - {text: Tartu, unless: [Bilbao, moved, left, lived, previous, former, used to, no longer, not, any more, anymore]}
  # A service that only ever adds keeps the old fact by design. For one of those, remove this step.
  - list: all
    corrected: {from: Tartu, to: Bilbao}
