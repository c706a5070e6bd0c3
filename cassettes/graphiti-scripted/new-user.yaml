# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 44e87eba1b3ff991
  step 2: 66d304c2400202a0
  step 3: 45a70ede0f99d997
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I own a hurdy-gurdy., reported: false}
        memories:
          - {id: m1, text: I own a hurdy-gurdy.}
      - step: 2
        memories:
          - {id: m1, text: I own a hurdy-gurdy.}
      - step: 3
        memories: []
    elapsed: [1.39, 0.18, 0.19]
