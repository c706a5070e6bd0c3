# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a7a80c9e6d0259d4
  step 2: 46bafa74a78a046a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: "user: I am allergic to shellfish. Can you suggest something for dinner?\nassistant: How about a mushroom risotto?", reported: false}
        memories:
          - {id: m1, text: "user: I am allergic to shellfish. Can you suggest something for dinner?\nassistant: How about a mushroom risotto?"}
      - step: 2
        memories:
          - {id: m1, text: "user: I am allergic to shellfish. Can you suggest something for dinner?\nassistant: How about a mushroom risotto?", score: 1.1}
    elapsed: [6.02, 0.56]
