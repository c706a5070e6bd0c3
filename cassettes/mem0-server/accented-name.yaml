# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a44b629bffc09d63
  step 2: 8b6cde07ed52daca
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My dog is called Žofie.}
        memories:
          - {id: m1, text: My dog is called Žofie.}
      - step: 2
        memories:
          - {id: m1, text: My dog is called Žofie., score: 0.6435}
    elapsed: [3.72, 0.45]
