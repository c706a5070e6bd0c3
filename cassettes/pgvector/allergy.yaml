# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: pgvector
fingerprint:
  the adapter: 1b9b274b3e2ac698
  the adapter's options: 417c51f492022b3e
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a7a80c9e6d0259d4
  step 2: 46bafa74a78a046a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?'}
        memories:
          - {id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?'}
      - step: 2
        memories:
          - {id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?', score: 0.3858}
    elapsed: [0.5, 0.15]
