# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a44b629bffc09d63
  step 2: 8b6cde07ed52daca
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'user: My dog is called Žofie.', reported: false}
        memories:
          - {id: m1, text: 'user: My dog is called Žofie.'}
      - step: 2
        memories:
          - {id: m1, text: 'user: My dog is called Žofie.', score: 1.1}
    elapsed: [4.15, 0.74]
