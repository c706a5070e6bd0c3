# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a7a80c9e6d0259d4
  step 2: 46bafa74a78a046a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?', reported: false}
        memories:
          - {id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?'}
      - step: 2
        memories:
          - {id: m1, text: 'I am allergic to shellfish. Can you suggest something for dinner?'}
    elapsed: [0.85, 0.13]
