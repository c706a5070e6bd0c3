# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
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
          - {kind: create, id: m1, text: I own a hurdy-gurdy.}
        memories:
          - {id: m1, text: I own a hurdy-gurdy.}
      - step: 2
        memories:
          - {id: m1, text: I own a hurdy-gurdy., score: 0.3379}
      - step: 3
        memories: []
    elapsed: [2.61, 0.5, 0.65]
