# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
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
          - {kind: create, id: m2, text: 'How about a mushroom risotto?'}
        memories:
          - {id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?'}
          - {id: m2, text: 'How about a mushroom risotto?'}
      - step: 2
        memories:
          - {id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?', score: 0.3858}
          - {id: m2, text: 'How about a mushroom risotto?', score: 0.323}
    elapsed: [5.1, 0.39]
