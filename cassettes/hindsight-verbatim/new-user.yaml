# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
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
          - {kind: create, id: m1, text: 'user: I own a hurdy-gurdy.', reported: false}
        memories:
          - {id: m1, text: 'user: I own a hurdy-gurdy.'}
      - step: 2
        memories:
          - {id: m1, text: 'user: I own a hurdy-gurdy.', score: 1.1}
      - step: 3
        memories: []
    elapsed: [3.09, 0.29, 0.17]
