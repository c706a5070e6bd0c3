# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: bdca9eee0a71b6ba
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: "user: I have a bad left knee. Which sport should I try?\nassistant: You could try archery.", reported: false}
        memories:
          - {id: m1, text: "user: I have a bad left knee. Which sport should I try?\nassistant: You could try archery."}
      - step: 2
        memories:
          - {id: m1, text: "user: I have a bad left knee. Which sport should I try?\nassistant: You could try archery."}
    elapsed: [6.08, 0.39]
