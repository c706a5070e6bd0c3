# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: pgvector
fingerprint:
  the adapter: 1b9b274b3e2ac698
  the adapter's options: 417c51f492022b3e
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
    elapsed: [0.54, 0.16]
